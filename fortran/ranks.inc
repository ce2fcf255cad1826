! Includes rank.inc once for each rank.
#define RANK 0
#define DIMS
#include "rank.inc"

#define RANK 1
#define DIMS (:)
#define FIRST (l(1))
#define BOUNDS l(1):u(1)
#include "rank.inc"

#define RANK 2
#define DIMS (:, :)
#define FIRST (l(1), l(2))
#define BOUNDS l(1):u(1), l(2):u(2)
#include "rank.inc"

#define RANK 3
#define DIMS (:, :, :)
#define FIRST (l(1), l(2), l(3))
#define BOUNDS l(1):u(1), l(2):u(2), l(3):u(3)
#include "rank.inc"

#define RANK 4
#define DIMS (:, :, :, :)
#define FIRST (l(1), l(2), l(3), l(4))
#define BOUNDS l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)
#include "rank.inc"

#define RANK 5
#define DIMS (:, :, :, :, :)
#define FIRST (l(1), l(2), l(3), l(4), l(5))
#define BOUNDS l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)
#include "rank.inc"

#define RANK 6
#define DIMS (:, :, :, :, :, :)
#define FIRST (l(1), l(2), l(3), l(4), l(5), l(6))
#define BOUNDS l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)
#include "rank.inc"

#define RANK 7
#define DIMS (:, :, :, :, :, :, :)
#define FIRST (l(1), l(2), l(3), l(4), l(5), l(6), l(7))
#define BOUNDS l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)
#include "rank.inc"
