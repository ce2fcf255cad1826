    total = OBJECT%n + OBJECT%inner%k
    if (allocated(OBJECT%b)) then
      do i = 1, size(OBJECT%b)
        total = total + OBJECT%b(i)%k + OBJECT%b(i)%fixed(2)
        if (allocated(OBJECT%b(i)%f)) then
          do j = lbound(OBJECT%b(i)%f, 1), ubound(OBJECT%b(i)%f, 1)
            total = total + j*OBJECT%b(i)%f(j)
          end do
        end if
        if (associated(OBJECT%b(i)%p)) then
          do j = lbound(OBJECT%b(i)%p, 1), ubound(OBJECT%b(i)%p, 1)
            total = total + j*OBJECT%b(i)%p(j)
          end do
        end if
      end do
    end if
    if (allocated(OBJECT%grid)) then
      do k = 1, 4
        do j = -1, 3
          do i = 0, 5
            total = total + (i + 7*j + 50*k)*OBJECT%grid(i, j, k)
          end do
        end do
      end do
    end if
    if (allocated(OBJECT%work)) total = total + 1000 + size(OBJECT%work)
    if (allocated(OBJECT%inner%f)) total = total + OBJECT%inner%f(1)
    if (associated(OBJECT%u)) then
      do i = lbound(OBJECT%u, 1), ubound(OBJECT%u, 1)
        total = total + i*OBJECT%u(i)
      end do
    end if
    if (associated(OBJECT%v)) then
      do i = lbound(OBJECT%v, 1), ubound(OBJECT%v, 1)
        total = total + 100*i*OBJECT%v(i)
      end do
    end if
