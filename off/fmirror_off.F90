! The module fmirror with no library behind it, for builds that have no GPU. Compile this one file with the program.
! Generated from fortran/templates/off.fypp: do not edit.

!> The values of `publish`, `pointers` and `access`. include/fmirror.h has the same numbers.
module fmirror_constants
  use, intrinsic :: iso_fortran_env, only: int32
  implicit none
  private

  integer(int32), parameter, public :: mirror_all = 0, mirror_root = 1, mirror_valid = 2, mirror_inner = 3
  integer(int32), parameter, public :: mirror_readwrite = 0, mirror_read = 1, mirror_write = 2

  !> The type of a dummy argument that is never given, so that those after it need their keywords.
  type, public :: by_keyword
    integer(int32) :: nothing = 0
  end type by_keyword
end module fmirror_constants

!> Integer and logical arguments of any kind, so that one build of the module serves programs that change the default kinds.
!> nvfortran takes only the default ones, since its way of passing an absent class(*) argument is not known.
module fmirror_kinds
  use, intrinsic :: iso_c_binding, only: c_associated, c_int32_t, c_loc
  use, intrinsic :: iso_fortran_env, only: error_unit, int8, int16, int32, int64
  implicit none
  private
  public :: take_integer, take_logical, take_bounds, give_integer, stop_with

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

!> Everything counts as present, at its own address, and nothing moves.
module fmirror
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, output_unit, real32, real64
  use fmirror_constants, only: by_keyword, mirror_all, mirror_root, mirror_valid, mirror_inner, &
                               mirror_read, mirror_write, mirror_readwrite
  use fmirror_kinds, only: give_integer, stop_with, take_bounds, take_integer
  implicit none
  private
  public :: mirror_copyin
  public :: mirror_create
  public :: mirror_update_device
  public :: mirror_update_host
  public :: mirror_attach
  public :: mirror_copyout
  public :: mirror_delete
  public :: mirror_sync_device
  public :: mirror_sync_host
  public :: mirror_is_present
  public :: mirror_deviceptr
  public :: mirror_check
  public :: mirror_report
  public :: mirror_register
  public :: mirror_component
  public :: mirror_memcpy
  public :: mirror_allocate
  public :: mirror_deallocate
  public :: mirror_wait
  public :: mirror_set_device
  public :: mirror_device_name
  public :: mirror_statistics
  public :: mirror_totals
  public :: mirror_all, mirror_root, mirror_valid, mirror_inner, mirror_read, mirror_write, mirror_readwrite
#if defined(__NVCOMPILER) || defined(__FLANG)
  ! Without a variable of the module's own, this family of compilers never emits class(*)'s type descriptor.
  class(*), pointer :: unlimited_type_anchor
#endif

  type, bind(c) :: mirror_totals
    integer(c_size_t) :: blocks, bytes_held, bytes_in_use, bytes_to_device, bytes_to_host, bytes_within_device
  end type mirror_totals

  integer(int64), parameter :: invalid_argument = 1, unknown_type = 2, mismatched = 8, out_of_memory = 10
  character(len=*), parameter :: &
    mismatch = "mirror_memcpy: the destination does not match the source; both need one type and shape", &
    needs_layouts = "mirror_memcpy: with fmirror off it copies only the usual intrinsic types; assign it, or link the library", &
    null_pointer = "mirror_deallocate: the pointer is null; it was freed or never allocated"

  interface mirror_copyin
    module procedure fmirror_v2_copyin0
    module procedure fmirror_v2_copyin1
    module procedure fmirror_v2_copyin2
    module procedure fmirror_v2_copyin3
    module procedure fmirror_v2_copyin4
    module procedure fmirror_v2_copyin5
    module procedure fmirror_v2_copyin6
    module procedure fmirror_v2_copyin7
    module procedure fmirror_v2_modules_copyin
  end interface mirror_copyin

  interface mirror_create
    module procedure fmirror_v2_create0
    module procedure fmirror_v2_create1
    module procedure fmirror_v2_create2
    module procedure fmirror_v2_create3
    module procedure fmirror_v2_create4
    module procedure fmirror_v2_create5
    module procedure fmirror_v2_create6
    module procedure fmirror_v2_create7
    module procedure fmirror_v2_modules_create
  end interface mirror_create

  interface mirror_update_device
    module procedure fmirror_v2_update_device0
    module procedure fmirror_v2_update_device1
    module procedure fmirror_v2_update_device2
    module procedure fmirror_v2_update_device3
    module procedure fmirror_v2_update_device4
    module procedure fmirror_v2_update_device5
    module procedure fmirror_v2_update_device6
    module procedure fmirror_v2_update_device7
    module procedure fmirror_v2_modules_update_device
  end interface mirror_update_device

  interface mirror_update_host
    module procedure fmirror_v2_update_host0
    module procedure fmirror_v2_update_host1
    module procedure fmirror_v2_update_host2
    module procedure fmirror_v2_update_host3
    module procedure fmirror_v2_update_host4
    module procedure fmirror_v2_update_host5
    module procedure fmirror_v2_update_host6
    module procedure fmirror_v2_update_host7
    module procedure fmirror_v2_modules_update_host
  end interface mirror_update_host

  interface mirror_attach
    module procedure fmirror_v2_attach0
    module procedure fmirror_v2_attach1
    module procedure fmirror_v2_attach2
    module procedure fmirror_v2_attach3
    module procedure fmirror_v2_attach4
    module procedure fmirror_v2_attach5
    module procedure fmirror_v2_attach6
    module procedure fmirror_v2_attach7
    module procedure fmirror_v2_modules_attach
  end interface mirror_attach

  interface mirror_copyout
    module procedure fmirror_v2_copyout0
    module procedure fmirror_v2_copyout1
    module procedure fmirror_v2_copyout2
    module procedure fmirror_v2_copyout3
    module procedure fmirror_v2_copyout4
    module procedure fmirror_v2_copyout5
    module procedure fmirror_v2_copyout6
    module procedure fmirror_v2_copyout7
    module procedure fmirror_v2_modules_copyout
  end interface mirror_copyout

  interface mirror_delete
    module procedure fmirror_v2_delete0
    module procedure fmirror_v2_delete1
    module procedure fmirror_v2_delete2
    module procedure fmirror_v2_delete3
    module procedure fmirror_v2_delete4
    module procedure fmirror_v2_delete5
    module procedure fmirror_v2_delete6
    module procedure fmirror_v2_delete7
    module procedure fmirror_v2_modules_delete
  end interface mirror_delete

  interface mirror_sync_device
    module procedure fmirror_v2_sync_device0
    module procedure fmirror_v2_sync_device1
    module procedure fmirror_v2_sync_device2
    module procedure fmirror_v2_sync_device3
    module procedure fmirror_v2_sync_device4
    module procedure fmirror_v2_sync_device5
    module procedure fmirror_v2_sync_device6
    module procedure fmirror_v2_sync_device7
    module procedure fmirror_v2_modules_sync_device
  end interface mirror_sync_device

  interface mirror_sync_host
    module procedure fmirror_v2_sync_host0
    module procedure fmirror_v2_sync_host1
    module procedure fmirror_v2_sync_host2
    module procedure fmirror_v2_sync_host3
    module procedure fmirror_v2_sync_host4
    module procedure fmirror_v2_sync_host5
    module procedure fmirror_v2_sync_host6
    module procedure fmirror_v2_sync_host7
    module procedure fmirror_v2_modules_sync_host
  end interface mirror_sync_host

  interface mirror_is_present
    module procedure fmirror_v2_is_present0
    module procedure fmirror_v2_is_present1
    module procedure fmirror_v2_is_present2
    module procedure fmirror_v2_is_present3
    module procedure fmirror_v2_is_present4
    module procedure fmirror_v2_is_present5
    module procedure fmirror_v2_is_present6
    module procedure fmirror_v2_is_present7
  end interface mirror_is_present

  interface mirror_deviceptr
    module procedure fmirror_v2_deviceptr0
    module procedure fmirror_v2_deviceptr1
    module procedure fmirror_v2_deviceptr2
    module procedure fmirror_v2_deviceptr3
    module procedure fmirror_v2_deviceptr4
    module procedure fmirror_v2_deviceptr5
    module procedure fmirror_v2_deviceptr6
    module procedure fmirror_v2_deviceptr7
  end interface mirror_deviceptr

  interface mirror_check
    module procedure fmirror_v2_check0
    module procedure fmirror_v2_check1
    module procedure fmirror_v2_check2
    module procedure fmirror_v2_check3
    module procedure fmirror_v2_check4
    module procedure fmirror_v2_check5
    module procedure fmirror_v2_check6
    module procedure fmirror_v2_check7
    module procedure fmirror_v2_modules_check
  end interface mirror_check

  interface mirror_report
    module procedure fmirror_v2_report0
    module procedure fmirror_v2_report1
    module procedure fmirror_v2_report2
    module procedure fmirror_v2_report3
    module procedure fmirror_v2_report4
    module procedure fmirror_v2_report5
    module procedure fmirror_v2_report6
    module procedure fmirror_v2_report7
    module procedure fmirror_v2_modules_report
  end interface mirror_report

  interface mirror_register
    module procedure fmirror_v2_register0
    module procedure fmirror_v2_register1
    module procedure fmirror_v2_register2
    module procedure fmirror_v2_register3
    module procedure fmirror_v2_register4
    module procedure fmirror_v2_register5
    module procedure fmirror_v2_register6
    module procedure fmirror_v2_register7
  end interface mirror_register

  interface mirror_component
    module procedure fmirror_v2_component0
    module procedure fmirror_v2_component1
    module procedure fmirror_v2_component2
    module procedure fmirror_v2_component3
    module procedure fmirror_v2_component4
    module procedure fmirror_v2_component5
    module procedure fmirror_v2_component6
    module procedure fmirror_v2_component7
  end interface mirror_component

  interface mirror_memcpy
    module procedure fmirror_v2_memcpy0_0
    module procedure fmirror_v2_memcpy0_1
    module procedure fmirror_v2_memcpy0_2
    module procedure fmirror_v2_memcpy0_3
    module procedure fmirror_v2_memcpy0_4
    module procedure fmirror_v2_memcpy0_5
    module procedure fmirror_v2_memcpy0_6
    module procedure fmirror_v2_memcpy0_7
    module procedure fmirror_v2_memcpy1_0
    module procedure fmirror_v2_memcpy1_1
    module procedure fmirror_v2_memcpy1_2
    module procedure fmirror_v2_memcpy1_3
    module procedure fmirror_v2_memcpy1_4
    module procedure fmirror_v2_memcpy1_5
    module procedure fmirror_v2_memcpy1_6
    module procedure fmirror_v2_memcpy1_7
    module procedure fmirror_v2_memcpy2_0
    module procedure fmirror_v2_memcpy2_1
    module procedure fmirror_v2_memcpy2_2
    module procedure fmirror_v2_memcpy2_3
    module procedure fmirror_v2_memcpy2_4
    module procedure fmirror_v2_memcpy2_5
    module procedure fmirror_v2_memcpy2_6
    module procedure fmirror_v2_memcpy2_7
    module procedure fmirror_v2_memcpy3_0
    module procedure fmirror_v2_memcpy3_1
    module procedure fmirror_v2_memcpy3_2
    module procedure fmirror_v2_memcpy3_3
    module procedure fmirror_v2_memcpy3_4
    module procedure fmirror_v2_memcpy3_5
    module procedure fmirror_v2_memcpy3_6
    module procedure fmirror_v2_memcpy3_7
    module procedure fmirror_v2_memcpy4_0
    module procedure fmirror_v2_memcpy4_1
    module procedure fmirror_v2_memcpy4_2
    module procedure fmirror_v2_memcpy4_3
    module procedure fmirror_v2_memcpy4_4
    module procedure fmirror_v2_memcpy4_5
    module procedure fmirror_v2_memcpy4_6
    module procedure fmirror_v2_memcpy4_7
    module procedure fmirror_v2_memcpy5_0
    module procedure fmirror_v2_memcpy5_1
    module procedure fmirror_v2_memcpy5_2
    module procedure fmirror_v2_memcpy5_3
    module procedure fmirror_v2_memcpy5_4
    module procedure fmirror_v2_memcpy5_5
    module procedure fmirror_v2_memcpy5_6
    module procedure fmirror_v2_memcpy5_7
    module procedure fmirror_v2_memcpy6_0
    module procedure fmirror_v2_memcpy6_1
    module procedure fmirror_v2_memcpy6_2
    module procedure fmirror_v2_memcpy6_3
    module procedure fmirror_v2_memcpy6_4
    module procedure fmirror_v2_memcpy6_5
    module procedure fmirror_v2_memcpy6_6
    module procedure fmirror_v2_memcpy6_7
    module procedure fmirror_v2_memcpy7_0
    module procedure fmirror_v2_memcpy7_1
    module procedure fmirror_v2_memcpy7_2
    module procedure fmirror_v2_memcpy7_3
    module procedure fmirror_v2_memcpy7_4
    module procedure fmirror_v2_memcpy7_5
    module procedure fmirror_v2_memcpy7_6
    module procedure fmirror_v2_memcpy7_7
  end interface mirror_memcpy

  interface mirror_allocate
    module procedure v2_allocate_integer_int8_1
    module procedure v2_allocate_integer_int8_2
    module procedure v2_allocate_integer_int8_3
    module procedure v2_allocate_integer_int8_4
    module procedure v2_allocate_integer_int8_5
    module procedure v2_allocate_integer_int8_6
    module procedure v2_allocate_integer_int8_7
    module procedure v2_allocate_integer_int16_1
    module procedure v2_allocate_integer_int16_2
    module procedure v2_allocate_integer_int16_3
    module procedure v2_allocate_integer_int16_4
    module procedure v2_allocate_integer_int16_5
    module procedure v2_allocate_integer_int16_6
    module procedure v2_allocate_integer_int16_7
    module procedure v2_allocate_integer_int32_1
    module procedure v2_allocate_integer_int32_2
    module procedure v2_allocate_integer_int32_3
    module procedure v2_allocate_integer_int32_4
    module procedure v2_allocate_integer_int32_5
    module procedure v2_allocate_integer_int32_6
    module procedure v2_allocate_integer_int32_7
    module procedure v2_allocate_integer_int64_1
    module procedure v2_allocate_integer_int64_2
    module procedure v2_allocate_integer_int64_3
    module procedure v2_allocate_integer_int64_4
    module procedure v2_allocate_integer_int64_5
    module procedure v2_allocate_integer_int64_6
    module procedure v2_allocate_integer_int64_7
    module procedure v2_allocate_real_real32_1
    module procedure v2_allocate_real_real32_2
    module procedure v2_allocate_real_real32_3
    module procedure v2_allocate_real_real32_4
    module procedure v2_allocate_real_real32_5
    module procedure v2_allocate_real_real32_6
    module procedure v2_allocate_real_real32_7
    module procedure v2_allocate_real_real64_1
    module procedure v2_allocate_real_real64_2
    module procedure v2_allocate_real_real64_3
    module procedure v2_allocate_real_real64_4
    module procedure v2_allocate_real_real64_5
    module procedure v2_allocate_real_real64_6
    module procedure v2_allocate_real_real64_7
    module procedure v2_allocate_complex_real32_1
    module procedure v2_allocate_complex_real32_2
    module procedure v2_allocate_complex_real32_3
    module procedure v2_allocate_complex_real32_4
    module procedure v2_allocate_complex_real32_5
    module procedure v2_allocate_complex_real32_6
    module procedure v2_allocate_complex_real32_7
    module procedure v2_allocate_complex_real64_1
    module procedure v2_allocate_complex_real64_2
    module procedure v2_allocate_complex_real64_3
    module procedure v2_allocate_complex_real64_4
    module procedure v2_allocate_complex_real64_5
    module procedure v2_allocate_complex_real64_6
    module procedure v2_allocate_complex_real64_7
    module procedure v2_allocate_logical_c_bool_1
    module procedure v2_allocate_logical_c_bool_2
    module procedure v2_allocate_logical_c_bool_3
    module procedure v2_allocate_logical_c_bool_4
    module procedure v2_allocate_logical_c_bool_5
    module procedure v2_allocate_logical_c_bool_6
    module procedure v2_allocate_logical_c_bool_7
    module procedure v2_allocate_logical_int32_1
    module procedure v2_allocate_logical_int32_2
    module procedure v2_allocate_logical_int32_3
    module procedure v2_allocate_logical_int32_4
    module procedure v2_allocate_logical_int32_5
    module procedure v2_allocate_logical_int32_6
    module procedure v2_allocate_logical_int32_7
    module procedure v2_allocate_logical_int64_1
    module procedure v2_allocate_logical_int64_2
    module procedure v2_allocate_logical_int64_3
    module procedure v2_allocate_logical_int64_4
    module procedure v2_allocate_logical_int64_5
    module procedure v2_allocate_logical_int64_6
    module procedure v2_allocate_logical_int64_7
  end interface mirror_allocate

  interface mirror_deallocate
    module procedure v2_deallocate_integer_int8_1
    module procedure v2_deallocate_integer_int8_2
    module procedure v2_deallocate_integer_int8_3
    module procedure v2_deallocate_integer_int8_4
    module procedure v2_deallocate_integer_int8_5
    module procedure v2_deallocate_integer_int8_6
    module procedure v2_deallocate_integer_int8_7
    module procedure v2_deallocate_integer_int16_1
    module procedure v2_deallocate_integer_int16_2
    module procedure v2_deallocate_integer_int16_3
    module procedure v2_deallocate_integer_int16_4
    module procedure v2_deallocate_integer_int16_5
    module procedure v2_deallocate_integer_int16_6
    module procedure v2_deallocate_integer_int16_7
    module procedure v2_deallocate_integer_int32_1
    module procedure v2_deallocate_integer_int32_2
    module procedure v2_deallocate_integer_int32_3
    module procedure v2_deallocate_integer_int32_4
    module procedure v2_deallocate_integer_int32_5
    module procedure v2_deallocate_integer_int32_6
    module procedure v2_deallocate_integer_int32_7
    module procedure v2_deallocate_integer_int64_1
    module procedure v2_deallocate_integer_int64_2
    module procedure v2_deallocate_integer_int64_3
    module procedure v2_deallocate_integer_int64_4
    module procedure v2_deallocate_integer_int64_5
    module procedure v2_deallocate_integer_int64_6
    module procedure v2_deallocate_integer_int64_7
    module procedure v2_deallocate_real_real32_1
    module procedure v2_deallocate_real_real32_2
    module procedure v2_deallocate_real_real32_3
    module procedure v2_deallocate_real_real32_4
    module procedure v2_deallocate_real_real32_5
    module procedure v2_deallocate_real_real32_6
    module procedure v2_deallocate_real_real32_7
    module procedure v2_deallocate_real_real64_1
    module procedure v2_deallocate_real_real64_2
    module procedure v2_deallocate_real_real64_3
    module procedure v2_deallocate_real_real64_4
    module procedure v2_deallocate_real_real64_5
    module procedure v2_deallocate_real_real64_6
    module procedure v2_deallocate_real_real64_7
    module procedure v2_deallocate_complex_real32_1
    module procedure v2_deallocate_complex_real32_2
    module procedure v2_deallocate_complex_real32_3
    module procedure v2_deallocate_complex_real32_4
    module procedure v2_deallocate_complex_real32_5
    module procedure v2_deallocate_complex_real32_6
    module procedure v2_deallocate_complex_real32_7
    module procedure v2_deallocate_complex_real64_1
    module procedure v2_deallocate_complex_real64_2
    module procedure v2_deallocate_complex_real64_3
    module procedure v2_deallocate_complex_real64_4
    module procedure v2_deallocate_complex_real64_5
    module procedure v2_deallocate_complex_real64_6
    module procedure v2_deallocate_complex_real64_7
    module procedure v2_deallocate_logical_c_bool_1
    module procedure v2_deallocate_logical_c_bool_2
    module procedure v2_deallocate_logical_c_bool_3
    module procedure v2_deallocate_logical_c_bool_4
    module procedure v2_deallocate_logical_c_bool_5
    module procedure v2_deallocate_logical_c_bool_6
    module procedure v2_deallocate_logical_c_bool_7
    module procedure v2_deallocate_logical_int32_1
    module procedure v2_deallocate_logical_int32_2
    module procedure v2_deallocate_logical_int32_3
    module procedure v2_deallocate_logical_int32_4
    module procedure v2_deallocate_logical_int32_5
    module procedure v2_deallocate_logical_int32_6
    module procedure v2_deallocate_logical_int32_7
    module procedure v2_deallocate_logical_int64_1
    module procedure v2_deallocate_logical_int64_2
    module procedure v2_deallocate_logical_int64_3
    module procedure v2_deallocate_logical_int64_4
    module procedure v2_deallocate_logical_int64_5
    module procedure v2_deallocate_logical_int64_6
    module procedure v2_deallocate_logical_int64_7
  end interface mirror_deallocate

contains

!> Reports as `allocate` does. Without a status the call has succeeded.
recursive subroutine finish(message, stat, errmsg, status)
  character(len=*), intent(in) :: message
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64), intent(in), optional :: status
  integer(int64) :: number
  logical :: is_heard

  number = 0
  if (present(status)) number = status
  is_heard = give_integer(number, "stat", stat)
  if (number == 0) return
  if (present(errmsg)) errmsg = message
  if (.not. is_heard) call stop_with(message)
end subroutine finish

!> `status` is that of an allocate statement, or negative for bad bounds.
recursive subroutine finish_allocation(status, stat, errmsg)
  integer(c_int32_t), intent(in) :: status
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (status < 0) then
    call finish("mirror_allocate: give one integer bound for each dimension of the pointer", stat, errmsg, invalid_argument)
  else if (status > 0) then
    call finish("mirror_allocate: the host has no room for the array; check the bounds", stat, errmsg, out_of_memory)
  else
    call finish("", stat, errmsg)
  end if
end subroutine finish_allocation

recursive function address_of(x) result(address)
  type(*), intent(in), target :: x
  type(c_ptr) :: address

  address = c_loc(x)
end function address_of

recursive subroutine fmirror_v2_copyin0(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin0

recursive subroutine fmirror_v2_copyin1(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin1

recursive subroutine fmirror_v2_copyin2(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin2

recursive subroutine fmirror_v2_copyin3(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin3

recursive subroutine fmirror_v2_copyin4(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin4

recursive subroutine fmirror_v2_copyin5(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin5

recursive subroutine fmirror_v2_copyin6(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin6

recursive subroutine fmirror_v2_copyin7(x, skip, only, create, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyin7

recursive subroutine fmirror_v2_modules_copyin(keywords, skip, only, create, publish, async, stat, errmsg, pointers,&
    & module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(skip), present(only), present(create), present(publish),&
      & present(async), present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_copyin

recursive subroutine fmirror_v2_create0(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create0

recursive subroutine fmirror_v2_create1(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create1

recursive subroutine fmirror_v2_create2(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create2

recursive subroutine fmirror_v2_create3(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create3

recursive subroutine fmirror_v2_create4(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create4

recursive subroutine fmirror_v2_create5(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create5

recursive subroutine fmirror_v2_create6(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create6

recursive subroutine fmirror_v2_create7(x, skip, only, publish, async, stat, errmsg, pointers)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_create7

recursive subroutine fmirror_v2_modules_create(keywords, skip, only, publish, async, stat, errmsg, pointers, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(skip), present(only), present(publish), present(async),&
      & present(pointers)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_create

recursive subroutine fmirror_v2_update_device0(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device0

recursive subroutine fmirror_v2_update_device1(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device1

recursive subroutine fmirror_v2_update_device2(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device2

recursive subroutine fmirror_v2_update_device3(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device3

recursive subroutine fmirror_v2_update_device4(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device4

recursive subroutine fmirror_v2_update_device5(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device5

recursive subroutine fmirror_v2_update_device6(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device6

recursive subroutine fmirror_v2_update_device7(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_device7

recursive subroutine fmirror_v2_modules_update_device(keywords, skip, only, arrays_only, async, stat, errmsg,&
    & if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_update_device

recursive subroutine fmirror_v2_update_host0(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host0

recursive subroutine fmirror_v2_update_host1(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host1

recursive subroutine fmirror_v2_update_host2(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host2

recursive subroutine fmirror_v2_update_host3(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host3

recursive subroutine fmirror_v2_update_host4(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host4

recursive subroutine fmirror_v2_update_host5(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host5

recursive subroutine fmirror_v2_update_host6(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host6

recursive subroutine fmirror_v2_update_host7(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_update_host7

recursive subroutine fmirror_v2_modules_update_host(keywords, skip, only, arrays_only, async, stat, errmsg,&
    & if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(skip), present(only), present(arrays_only), present(async),&
      & present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_update_host

recursive subroutine fmirror_v2_attach0(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach0

recursive subroutine fmirror_v2_attach1(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach1

recursive subroutine fmirror_v2_attach2(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach2

recursive subroutine fmirror_v2_attach3(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach3

recursive subroutine fmirror_v2_attach4(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach4

recursive subroutine fmirror_v2_attach5(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach5

recursive subroutine fmirror_v2_attach6(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach6

recursive subroutine fmirror_v2_attach7(x, create, async, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_attach7

recursive subroutine fmirror_v2_modules_attach(keywords, create, async, stat, errmsg, if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(create), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_attach

recursive subroutine fmirror_v2_copyout0(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout0

recursive subroutine fmirror_v2_copyout1(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout1

recursive subroutine fmirror_v2_copyout2(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout2

recursive subroutine fmirror_v2_copyout3(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout3

recursive subroutine fmirror_v2_copyout4(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout4

recursive subroutine fmirror_v2_copyout5(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout5

recursive subroutine fmirror_v2_copyout6(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout6

recursive subroutine fmirror_v2_copyout7(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(skip), present(only), present(arrays_only), present(finalize),&
      & present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_copyout7

recursive subroutine fmirror_v2_modules_copyout(keywords, skip, only, arrays_only, finalize, async, stat, errmsg,&
    & if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(skip), present(only), present(arrays_only),&
      & present(finalize), present(async), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_copyout

recursive subroutine fmirror_v2_delete0(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete0

recursive subroutine fmirror_v2_delete1(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete1

recursive subroutine fmirror_v2_delete2(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete2

recursive subroutine fmirror_v2_delete3(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete3

recursive subroutine fmirror_v2_delete4(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete4

recursive subroutine fmirror_v2_delete5(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete5

recursive subroutine fmirror_v2_delete6(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete6

recursive subroutine fmirror_v2_delete7(x, finalize, async, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_delete7

recursive subroutine fmirror_v2_modules_delete(keywords, finalize, async, stat, errmsg, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(finalize), present(async)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_delete

recursive subroutine fmirror_v2_sync_device0(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device0

recursive subroutine fmirror_v2_sync_device1(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device1

recursive subroutine fmirror_v2_sync_device2(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device2

recursive subroutine fmirror_v2_sync_device3(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device3

recursive subroutine fmirror_v2_sync_device4(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device4

recursive subroutine fmirror_v2_sync_device5(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device5

recursive subroutine fmirror_v2_sync_device6(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device6

recursive subroutine fmirror_v2_sync_device7(x, access, stat, errmsg, if_present)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_device7

recursive subroutine fmirror_v2_modules_sync_device(keywords, access, stat, errmsg, if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_sync_device

recursive subroutine fmirror_v2_sync_host0(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host0

recursive subroutine fmirror_v2_sync_host1(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host1

recursive subroutine fmirror_v2_sync_host2(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host2

recursive subroutine fmirror_v2_sync_host3(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host3

recursive subroutine fmirror_v2_sync_host4(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host4

recursive subroutine fmirror_v2_sync_host5(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host5

recursive subroutine fmirror_v2_sync_host6(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host6

recursive subroutine fmirror_v2_sync_host7(x, access, stat, errmsg, if_present)
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_sync_host7

recursive subroutine fmirror_v2_modules_sync_host(keywords, access, stat, errmsg, if_present, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module, present(access), present(if_present)
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_sync_host

recursive function fmirror_v2_is_present0(x) result(answer)
  class(*), intent(in), target :: x
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present0

recursive function fmirror_v2_is_present1(x) result(answer)
  class(*), intent(in), target :: x(:)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present1

recursive function fmirror_v2_is_present2(x) result(answer)
  class(*), intent(in), target :: x(:, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present2

recursive function fmirror_v2_is_present3(x) result(answer)
  class(*), intent(in), target :: x(:, :, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present3

recursive function fmirror_v2_is_present4(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present4

recursive function fmirror_v2_is_present5(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present5

recursive function fmirror_v2_is_present6(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present6

recursive function fmirror_v2_is_present7(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  logical :: answer

  if (.false.) print *, storage_size(x)
  answer = .true.
end function fmirror_v2_is_present7

recursive function fmirror_v2_deviceptr0(x) result(answer)
  class(*), intent(in), target :: x
  type(c_ptr) :: answer

  answer = address_of(x)
end function fmirror_v2_deviceptr0

recursive function fmirror_v2_deviceptr1(x) result(answer)
  class(*), intent(in), target :: x(:)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1))
end function fmirror_v2_deviceptr1

recursive function fmirror_v2_deviceptr2(x) result(answer)
  class(*), intent(in), target :: x(:, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1))
end function fmirror_v2_deviceptr2

recursive function fmirror_v2_deviceptr3(x) result(answer)
  class(*), intent(in), target :: x(:, :, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1, 1))
end function fmirror_v2_deviceptr3

recursive function fmirror_v2_deviceptr4(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1, 1, 1))
end function fmirror_v2_deviceptr4

recursive function fmirror_v2_deviceptr5(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1, 1, 1, 1))
end function fmirror_v2_deviceptr5

recursive function fmirror_v2_deviceptr6(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1, 1, 1, 1, 1))
end function fmirror_v2_deviceptr6

recursive function fmirror_v2_deviceptr7(x) result(answer)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  type(c_ptr) :: answer

  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x(1, 1, 1, 1, 1, 1, 1))
end function fmirror_v2_deviceptr7

recursive subroutine fmirror_v2_check0(x, differences, stat, errmsg)
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check0

recursive subroutine fmirror_v2_check1(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check1

recursive subroutine fmirror_v2_check2(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check2

recursive subroutine fmirror_v2_check3(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check3

recursive subroutine fmirror_v2_check4(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check4

recursive subroutine fmirror_v2_check5(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check5

recursive subroutine fmirror_v2_check6(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check6

recursive subroutine fmirror_v2_check7(x, differences, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x)
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_check7

recursive subroutine fmirror_v2_modules_check(keywords, differences, stat, errmsg, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(keywords), module
  if (give_integer(0_int64, "differences", differences)) call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_check

recursive subroutine fmirror_v2_report0(x, unit, stat, errmsg)
  class(*), intent(in), optional, target :: x
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report0

recursive subroutine fmirror_v2_report1(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report1

recursive subroutine fmirror_v2_report2(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report2

recursive subroutine fmirror_v2_report3(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report3

recursive subroutine fmirror_v2_report4(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report4

recursive subroutine fmirror_v2_report5(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report5

recursive subroutine fmirror_v2_report6(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report6

recursive subroutine fmirror_v2_report7(x, unit, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, storage_size(x)
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_report7

recursive subroutine fmirror_v2_modules_report(keywords, unit, stat, errmsg, module)
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: destination

  if (.false.) print *, present(keywords), module
  destination = output_unit
  call take_integer(unit, "unit", destination)
  write (destination, "(a)") "fmirror is off"
  call finish("", stat, errmsg)
end subroutine fmirror_v2_modules_report

recursive subroutine fmirror_v2_register0(x, name, stat, errmsg)
  class(*), intent(in), target :: x
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register0

recursive subroutine fmirror_v2_register1(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register1

recursive subroutine fmirror_v2_register2(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register2

recursive subroutine fmirror_v2_register3(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register3

recursive subroutine fmirror_v2_register4(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register4

recursive subroutine fmirror_v2_register5(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register5

recursive subroutine fmirror_v2_register6(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register6

recursive subroutine fmirror_v2_register7(x, name, stat, errmsg)
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_register7

recursive subroutine fmirror_v2_component0(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component0

recursive subroutine fmirror_v2_component1(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component1

recursive subroutine fmirror_v2_component2(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component2

recursive subroutine fmirror_v2_component3(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component3

recursive subroutine fmirror_v2_component4(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component4

recursive subroutine fmirror_v2_component5(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component5

recursive subroutine fmirror_v2_component6(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component6

recursive subroutine fmirror_v2_component7(x, component, name, stat, errmsg)
  class(*), intent(in), target :: x
  class(*), intent(in), target :: component(:, :, :, :, :, :, :)
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(x), storage_size(component), name
  call finish("", stat, errmsg)
end subroutine fmirror_v2_component7

recursive subroutine fmirror_v2_memcpy0_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_0

recursive subroutine fmirror_v2_memcpy0_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_1

recursive subroutine fmirror_v2_memcpy0_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_2

recursive subroutine fmirror_v2_memcpy0_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_3

recursive subroutine fmirror_v2_memcpy0_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_4

recursive subroutine fmirror_v2_memcpy0_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_5

recursive subroutine fmirror_v2_memcpy0_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_6

recursive subroutine fmirror_v2_memcpy0_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy0_7

recursive subroutine fmirror_v2_memcpy1_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_0

recursive subroutine fmirror_v2_memcpy1_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_1

recursive subroutine fmirror_v2_memcpy1_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_2

recursive subroutine fmirror_v2_memcpy1_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_3

recursive subroutine fmirror_v2_memcpy1_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_4

recursive subroutine fmirror_v2_memcpy1_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_5

recursive subroutine fmirror_v2_memcpy1_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_6

recursive subroutine fmirror_v2_memcpy1_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy1_7

recursive subroutine fmirror_v2_memcpy2_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_0

recursive subroutine fmirror_v2_memcpy2_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_1

recursive subroutine fmirror_v2_memcpy2_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_2

recursive subroutine fmirror_v2_memcpy2_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_3

recursive subroutine fmirror_v2_memcpy2_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_4

recursive subroutine fmirror_v2_memcpy2_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_5

recursive subroutine fmirror_v2_memcpy2_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_6

recursive subroutine fmirror_v2_memcpy2_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy2_7

recursive subroutine fmirror_v2_memcpy3_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_0

recursive subroutine fmirror_v2_memcpy3_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_1

recursive subroutine fmirror_v2_memcpy3_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_2

recursive subroutine fmirror_v2_memcpy3_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_3

recursive subroutine fmirror_v2_memcpy3_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_4

recursive subroutine fmirror_v2_memcpy3_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_5

recursive subroutine fmirror_v2_memcpy3_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_6

recursive subroutine fmirror_v2_memcpy3_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy3_7

recursive subroutine fmirror_v2_memcpy4_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_0

recursive subroutine fmirror_v2_memcpy4_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_1

recursive subroutine fmirror_v2_memcpy4_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_2

recursive subroutine fmirror_v2_memcpy4_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_3

recursive subroutine fmirror_v2_memcpy4_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_4

recursive subroutine fmirror_v2_memcpy4_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_5

recursive subroutine fmirror_v2_memcpy4_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_6

recursive subroutine fmirror_v2_memcpy4_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy4_7

recursive subroutine fmirror_v2_memcpy5_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_0

recursive subroutine fmirror_v2_memcpy5_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_1

recursive subroutine fmirror_v2_memcpy5_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_2

recursive subroutine fmirror_v2_memcpy5_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_3

recursive subroutine fmirror_v2_memcpy5_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_4

recursive subroutine fmirror_v2_memcpy5_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_5

recursive subroutine fmirror_v2_memcpy5_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_6

recursive subroutine fmirror_v2_memcpy5_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy5_7

recursive subroutine fmirror_v2_memcpy6_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_0

recursive subroutine fmirror_v2_memcpy6_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_1

recursive subroutine fmirror_v2_memcpy6_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_2

recursive subroutine fmirror_v2_memcpy6_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_3

recursive subroutine fmirror_v2_memcpy6_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_4

recursive subroutine fmirror_v2_memcpy6_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_5

recursive subroutine fmirror_v2_memcpy6_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_6

recursive subroutine fmirror_v2_memcpy6_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy6_7

recursive subroutine fmirror_v2_memcpy7_0(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_0

recursive subroutine fmirror_v2_memcpy7_1(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_1

recursive subroutine fmirror_v2_memcpy7_2(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_2

recursive subroutine fmirror_v2_memcpy7_3(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_3

recursive subroutine fmirror_v2_memcpy7_4(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_4

recursive subroutine fmirror_v2_memcpy7_5(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_5

recursive subroutine fmirror_v2_memcpy7_6(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, storage_size(dst), storage_size(src), present(async)
  call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_6

recursive subroutine fmirror_v2_memcpy7_7(dst, src, async, stat, errmsg)
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical :: is_done

  if (.false.) print *, present(async)
  is_done = .false.
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg, mismatched)
    return
  end if
  select type (dst)
  type is (integer(int8))
    select type (src)
    type is (integer(int8))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int16))
    select type (src)
    type is (integer(int16))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int32))
    select type (src)
    type is (integer(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (integer(int64))
    select type (src)
    type is (integer(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real32))
    select type (src)
    type is (real(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (real(real64))
    select type (src)
    type is (real(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real32))
    select type (src)
    type is (complex(real32))
      dst = (src)
      is_done = .true.
    end select
  type is (complex(real64))
    select type (src)
    type is (complex(real64))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(c_bool))
    select type (src)
    type is (logical(c_bool))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int32))
    select type (src)
    type is (logical(int32))
      dst = (src)
      is_done = .true.
    end select
  type is (logical(int64))
    select type (src)
    type is (logical(int64))
      dst = (src)
      is_done = .true.
    end select
  type is (character(len=*))
    select type (src)
    type is (character(len=*))
      dst = (src)
      is_done = .true.
    end select
  class default
    call finish(needs_layouts, stat, errmsg, unknown_type)
    return
  end select
  if (is_done) call finish("", stat, errmsg)
  if (.not. is_done) call finish(mismatch, stat, errmsg, mismatched)
end subroutine fmirror_v2_memcpy7_7

recursive subroutine v2_allocate_integer_int8_1(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_1

recursive subroutine v2_deallocate_integer_int8_1(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_1

recursive subroutine v2_allocate_integer_int8_2(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_2

recursive subroutine v2_deallocate_integer_int8_2(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_2

recursive subroutine v2_allocate_integer_int8_3(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_3

recursive subroutine v2_deallocate_integer_int8_3(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_3

recursive subroutine v2_allocate_integer_int8_4(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_4

recursive subroutine v2_deallocate_integer_int8_4(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_4

recursive subroutine v2_allocate_integer_int8_5(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_5

recursive subroutine v2_deallocate_integer_int8_5(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_5

recursive subroutine v2_allocate_integer_int8_6(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_6

recursive subroutine v2_deallocate_integer_int8_6(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_6

recursive subroutine v2_allocate_integer_int8_7(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int8_7

recursive subroutine v2_deallocate_integer_int8_7(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int8_7

recursive subroutine v2_allocate_integer_int16_1(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_1

recursive subroutine v2_deallocate_integer_int16_1(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_1

recursive subroutine v2_allocate_integer_int16_2(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_2

recursive subroutine v2_deallocate_integer_int16_2(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_2

recursive subroutine v2_allocate_integer_int16_3(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_3

recursive subroutine v2_deallocate_integer_int16_3(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_3

recursive subroutine v2_allocate_integer_int16_4(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_4

recursive subroutine v2_deallocate_integer_int16_4(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_4

recursive subroutine v2_allocate_integer_int16_5(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_5

recursive subroutine v2_deallocate_integer_int16_5(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_5

recursive subroutine v2_allocate_integer_int16_6(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_6

recursive subroutine v2_deallocate_integer_int16_6(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_6

recursive subroutine v2_allocate_integer_int16_7(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int16_7

recursive subroutine v2_deallocate_integer_int16_7(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int16_7

recursive subroutine v2_allocate_integer_int32_1(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_1

recursive subroutine v2_deallocate_integer_int32_1(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_1

recursive subroutine v2_allocate_integer_int32_2(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_2

recursive subroutine v2_deallocate_integer_int32_2(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_2

recursive subroutine v2_allocate_integer_int32_3(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_3

recursive subroutine v2_deallocate_integer_int32_3(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_3

recursive subroutine v2_allocate_integer_int32_4(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_4

recursive subroutine v2_deallocate_integer_int32_4(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_4

recursive subroutine v2_allocate_integer_int32_5(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_5

recursive subroutine v2_deallocate_integer_int32_5(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_5

recursive subroutine v2_allocate_integer_int32_6(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_6

recursive subroutine v2_deallocate_integer_int32_6(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_6

recursive subroutine v2_allocate_integer_int32_7(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int32_7

recursive subroutine v2_deallocate_integer_int32_7(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int32_7

recursive subroutine v2_allocate_integer_int64_1(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_1

recursive subroutine v2_deallocate_integer_int64_1(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_1

recursive subroutine v2_allocate_integer_int64_2(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_2

recursive subroutine v2_deallocate_integer_int64_2(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_2

recursive subroutine v2_allocate_integer_int64_3(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_3

recursive subroutine v2_deallocate_integer_int64_3(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_3

recursive subroutine v2_allocate_integer_int64_4(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_4

recursive subroutine v2_deallocate_integer_int64_4(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_4

recursive subroutine v2_allocate_integer_int64_5(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_5

recursive subroutine v2_deallocate_integer_int64_5(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_5

recursive subroutine v2_allocate_integer_int64_6(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_6

recursive subroutine v2_deallocate_integer_int64_6(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_6

recursive subroutine v2_allocate_integer_int64_7(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_integer_int64_7

recursive subroutine v2_deallocate_integer_int64_7(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_integer_int64_7

recursive subroutine v2_allocate_real_real32_1(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_1

recursive subroutine v2_deallocate_real_real32_1(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_1

recursive subroutine v2_allocate_real_real32_2(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_2

recursive subroutine v2_deallocate_real_real32_2(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_2

recursive subroutine v2_allocate_real_real32_3(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_3

recursive subroutine v2_deallocate_real_real32_3(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_3

recursive subroutine v2_allocate_real_real32_4(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_4

recursive subroutine v2_deallocate_real_real32_4(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_4

recursive subroutine v2_allocate_real_real32_5(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_5

recursive subroutine v2_deallocate_real_real32_5(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_5

recursive subroutine v2_allocate_real_real32_6(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_6

recursive subroutine v2_deallocate_real_real32_6(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_6

recursive subroutine v2_allocate_real_real32_7(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real32_7

recursive subroutine v2_deallocate_real_real32_7(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real32_7

recursive subroutine v2_allocate_real_real64_1(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_1

recursive subroutine v2_deallocate_real_real64_1(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_1

recursive subroutine v2_allocate_real_real64_2(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_2

recursive subroutine v2_deallocate_real_real64_2(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_2

recursive subroutine v2_allocate_real_real64_3(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_3

recursive subroutine v2_deallocate_real_real64_3(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_3

recursive subroutine v2_allocate_real_real64_4(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_4

recursive subroutine v2_deallocate_real_real64_4(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_4

recursive subroutine v2_allocate_real_real64_5(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_5

recursive subroutine v2_deallocate_real_real64_5(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_5

recursive subroutine v2_allocate_real_real64_6(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_6

recursive subroutine v2_deallocate_real_real64_6(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_6

recursive subroutine v2_allocate_real_real64_7(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_real_real64_7

recursive subroutine v2_deallocate_real_real64_7(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_real_real64_7

recursive subroutine v2_allocate_complex_real32_1(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_1

recursive subroutine v2_deallocate_complex_real32_1(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_1

recursive subroutine v2_allocate_complex_real32_2(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_2

recursive subroutine v2_deallocate_complex_real32_2(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_2

recursive subroutine v2_allocate_complex_real32_3(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_3

recursive subroutine v2_deallocate_complex_real32_3(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_3

recursive subroutine v2_allocate_complex_real32_4(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_4

recursive subroutine v2_deallocate_complex_real32_4(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_4

recursive subroutine v2_allocate_complex_real32_5(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_5

recursive subroutine v2_deallocate_complex_real32_5(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_5

recursive subroutine v2_allocate_complex_real32_6(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_6

recursive subroutine v2_deallocate_complex_real32_6(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_6

recursive subroutine v2_allocate_complex_real32_7(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real32_7

recursive subroutine v2_deallocate_complex_real32_7(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real32_7

recursive subroutine v2_allocate_complex_real64_1(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_1

recursive subroutine v2_deallocate_complex_real64_1(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_1

recursive subroutine v2_allocate_complex_real64_2(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_2

recursive subroutine v2_deallocate_complex_real64_2(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_2

recursive subroutine v2_allocate_complex_real64_3(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_3

recursive subroutine v2_deallocate_complex_real64_3(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_3

recursive subroutine v2_allocate_complex_real64_4(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_4

recursive subroutine v2_deallocate_complex_real64_4(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_4

recursive subroutine v2_allocate_complex_real64_5(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_5

recursive subroutine v2_deallocate_complex_real64_5(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_5

recursive subroutine v2_allocate_complex_real64_6(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_6

recursive subroutine v2_deallocate_complex_real64_6(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_6

recursive subroutine v2_allocate_complex_real64_7(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_complex_real64_7

recursive subroutine v2_deallocate_complex_real64_7(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_complex_real64_7

recursive subroutine v2_allocate_logical_c_bool_1(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_1

recursive subroutine v2_deallocate_logical_c_bool_1(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_1

recursive subroutine v2_allocate_logical_c_bool_2(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_2

recursive subroutine v2_deallocate_logical_c_bool_2(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_2

recursive subroutine v2_allocate_logical_c_bool_3(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_3

recursive subroutine v2_deallocate_logical_c_bool_3(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_3

recursive subroutine v2_allocate_logical_c_bool_4(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_4

recursive subroutine v2_deallocate_logical_c_bool_4(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_4

recursive subroutine v2_allocate_logical_c_bool_5(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_5

recursive subroutine v2_deallocate_logical_c_bool_5(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_5

recursive subroutine v2_allocate_logical_c_bool_6(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_6

recursive subroutine v2_deallocate_logical_c_bool_6(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_6

recursive subroutine v2_allocate_logical_c_bool_7(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_c_bool_7

recursive subroutine v2_deallocate_logical_c_bool_7(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_c_bool_7

recursive subroutine v2_allocate_logical_int32_1(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_1

recursive subroutine v2_deallocate_logical_int32_1(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_1

recursive subroutine v2_allocate_logical_int32_2(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_2

recursive subroutine v2_deallocate_logical_int32_2(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_2

recursive subroutine v2_allocate_logical_int32_3(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_3

recursive subroutine v2_deallocate_logical_int32_3(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_3

recursive subroutine v2_allocate_logical_int32_4(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_4

recursive subroutine v2_deallocate_logical_int32_4(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_4

recursive subroutine v2_allocate_logical_int32_5(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_5

recursive subroutine v2_deallocate_logical_int32_5(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_5

recursive subroutine v2_allocate_logical_int32_6(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_6

recursive subroutine v2_deallocate_logical_int32_6(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_6

recursive subroutine v2_allocate_logical_int32_7(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int32_7

recursive subroutine v2_deallocate_logical_int32_7(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int32_7

recursive subroutine v2_allocate_logical_int64_1(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_1

recursive subroutine v2_deallocate_logical_int64_1(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_1

recursive subroutine v2_allocate_logical_int64_2(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_2

recursive subroutine v2_deallocate_logical_int64_2(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_2

recursive subroutine v2_allocate_logical_int64_3(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_3

recursive subroutine v2_deallocate_logical_int64_3(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_3

recursive subroutine v2_allocate_logical_int64_4(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_4

recursive subroutine v2_deallocate_logical_int64_4(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_4

recursive subroutine v2_allocate_logical_int64_5(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)),&
      & stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_5

recursive subroutine v2_deallocate_logical_int64_5(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_5

recursive subroutine v2_allocate_logical_int64_6(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_6

recursive subroutine v2_deallocate_logical_int64_6(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_6

recursive subroutine v2_allocate_logical_int64_7(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) allocate (p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5),&
      & l(6):u(6), l(7):u(7)), stat=status)
  call finish_allocation(status, stat, errmsg)
end subroutine v2_allocate_logical_int64_7

recursive subroutine v2_deallocate_logical_int64_7(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.not. associated(p)) then
    call finish(null_pointer, stat, errmsg, invalid_argument)
    return
  end if
  deallocate (p)
  call finish("", stat, errmsg)
end subroutine v2_deallocate_logical_int64_7

recursive subroutine mirror_wait(async, stat, errmsg)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  if (.false.) print *, present(async)
  call finish("", stat, errmsg)
end subroutine mirror_wait

recursive subroutine mirror_set_device(number, stat, errmsg)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in) :: number
#else
  class(*), intent(in) :: number
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: chosen

  chosen = 0
  call take_integer(number, "number", chosen)
  call finish("", stat, errmsg)
end subroutine mirror_set_device

recursive subroutine mirror_device_name(name, stat, errmsg)
  character(len=*), intent(out) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  name = "host, with fmirror off"
  call finish("", stat, errmsg)
end subroutine mirror_device_name

recursive subroutine mirror_statistics(totals, stat, errmsg)
  type(mirror_totals), intent(out) :: totals
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  totals = mirror_totals(0, 0, 0, 0, 0, 0)
  call finish("", stat, errmsg)
end subroutine mirror_statistics
end module fmirror
