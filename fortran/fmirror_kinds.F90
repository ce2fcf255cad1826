!> Integer, logical and real arguments of any kind, so that one build of the module serves programs that change the default kinds.
!> nvfortran takes only the default ones, since its way of passing an absent class(*) argument is not known.
module fmirror_kinds
  use, intrinsic :: iso_c_binding, only: c_associated, c_int32_t, c_loc
  use, intrinsic :: iso_fortran_env, only: error_unit, int8, int16, int32, int64, real32, real64
  implicit none
  private
  public :: take_integer, take_logical, take_real, take_bounds, give_integer, stop_with

contains

  recursive subroutine stop_with(message)
    character(len=*), intent(in) :: message

    write (error_unit, "(2a)") "fmirror: ", message
    flush (error_unit)
    error stop 1
  end subroutine stop_with

  !> Leaves `number` alone if nothing is given. A value that does not fit becomes the nearest that does.
  recursive subroutine take_integer(given, name, number, is_given)
#if defined(__NVCOMPILER) || defined(__FLANG)
    integer, intent(in), optional :: given
#else
    class(*), intent(in), optional, target :: given
#endif
    character(len=*), intent(in) :: name
    integer(c_int32_t), intent(inout) :: number
    integer(c_int32_t), intent(inout), optional :: is_given
    integer(int64) :: wide

    if (.not. present(given)) return
#if defined(__NVCOMPILER) || defined(__FLANG)
    wide = given
#else
    ! gfortran passes an absent integer on as a present class(*) without an address.
    select type (given)
    type is (integer(int32))
      if (.not. c_associated(c_loc(given))) return
      wide = given
    type is (integer(int64))
      if (.not. c_associated(c_loc(given))) return
      wide = given
    type is (integer(int16))
      if (.not. c_associated(c_loc(given))) return
      wide = given
    type is (integer(int8))
      if (.not. c_associated(c_loc(given))) return
      wide = given
    class default
      call stop_with(name//" must be an integer; check the order of the arguments")
      return
    end select
#endif
    number = int(max(min(wide, int(huge(number), int64)), -int(huge(number), int64)), c_int32_t)
    if (present(is_given)) is_given = 1
  end subroutine take_integer

  !> Leaves `number` alone if nothing is given.
  recursive subroutine take_real(given, name, number, is_given)
#if defined(__NVCOMPILER) || defined(__FLANG)
    double precision, intent(in), optional :: given
#else
    class(*), intent(in), optional, target :: given
#endif
    character(len=*), intent(in) :: name
    real(real64), intent(inout) :: number
    integer(c_int32_t), intent(inout) :: is_given

    if (.not. present(given)) return
#if defined(__NVCOMPILER) || defined(__FLANG)
    number = given
#else
    select type (given)
    type is (real(real64))
      if (.not. c_associated(c_loc(given))) return
      number = given
    type is (real(real32))
      if (.not. c_associated(c_loc(given))) return
      number = given
    class default
      call stop_with(name//" must be a real of 4 or 8 bytes")
    end select
#endif
    is_given = 1
  end subroutine take_real

  !> Leaves `flag` alone if nothing is given.
  recursive subroutine take_logical(given, name, flag)
#if defined(__NVCOMPILER) || defined(__FLANG)
    logical, intent(in), optional :: given
#else
    class(*), intent(in), optional, target :: given
#endif
    character(len=*), intent(in) :: name
    integer(c_int32_t), intent(inout) :: flag
    integer(c_int32_t), parameter :: yes = 1, no = 0

    if (.not. present(given)) return
#if defined(__NVCOMPILER) || defined(__FLANG)
    flag = merge(yes, no, given)
#else
    select type (given)
    type is (logical(int32))
      if (c_associated(c_loc(given))) flag = merge(yes, no, given)
    type is (logical(int64))
      if (c_associated(c_loc(given))) flag = merge(yes, no, given)
    type is (logical(int16))
      if (c_associated(c_loc(given))) flag = merge(yes, no, given)
    type is (logical(int8))
      if (c_associated(c_loc(given))) flag = merge(yes, no, given)
    class default
      call stop_with(name//" must be a logical; check the order of the arguments")
    end select
#endif
  end subroutine take_logical

  !> Stores `number`, or the largest that fits. Returns whether there was a place for it.
  recursive function give_integer(number, name, place) result(is_given)
    integer(int64), intent(in) :: number
    character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
    integer, intent(inout), optional :: place
#else
    class(*), intent(inout), optional, target :: place
#endif
    logical :: is_given

    is_given = present(place)
    if (.not. is_given) return
#if defined(__NVCOMPILER) || defined(__FLANG)
    place = int(min(number, int(huge(place), int64)))
#else
    select type (place)
    type is (integer(int32))
      is_given = c_associated(c_loc(place))
      if (is_given) place = int(min(number, int(huge(place), int64)), int32)
    type is (integer(int64))
      is_given = c_associated(c_loc(place))
      if (is_given) place = number
    type is (integer(int16))
      is_given = c_associated(c_loc(place))
      if (is_given) place = int(min(number, int(huge(place), int64)), int16)
    type is (integer(int8))
      is_given = c_associated(c_loc(place))
      if (is_given) place = int(min(number, int(huge(place), int64)), int8)
    class default
      call stop_with(name//" must be an integer; check the order of the arguments")
    end select
#endif
  end function give_integer

  !> The bounds of `mirror_allocate`. Returns whether there is one integer for each dimension.
  recursive function take_bounds(ubounds, lbounds, lower, upper) result(valid)
    class(*), intent(in) :: ubounds(:)
    class(*), intent(in), optional :: lbounds(:)
    integer(int64), intent(out) :: lower(:), upper(:)
    logical :: valid

    lower = 1
    valid = converted(ubounds, upper)
    if (valid .and. present(lbounds)) valid = converted(lbounds, lower)
  end function take_bounds

  recursive function converted(given, bounds) result(valid)
    class(*), intent(in) :: given(:)
    integer(int64), intent(out) :: bounds(:)
    logical :: valid

    bounds = 0
    valid = size(given) == size(bounds)
    if (.not. valid) return
    select type (given)
    type is (integer(int8))
      bounds = given
    type is (integer(int16))
      bounds = given
    type is (integer(int32))
      bounds = given
    type is (integer(int64))
      bounds = given
    class default
      valid = .false.
    end select
  end function converted
end module fmirror_kinds
