!> Memory from the CUDA driver behind pointers, as CUDA Fortran's device, pinned and managed arrays are.
module test_device_arrays
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_int, c_loc, c_ptr, c_size_t, c_sizeof
  use checks, only: dp, check, check_equal, check_error, stub_count
  use fmirror, only: mirror_attach, mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, &
                     mirror_is_present, mirror_memcpy, mirror_update_device, mirror_update_host
  use models, only: model, build, release, device_add, device_total, host_total
  implicit none
  private
  public :: run_device_arrays

  integer(c_int), parameter :: on_device = 0, pinned = 1, managed = 2

  type :: holder
    real(dp), pointer :: u(:) => null(), v(:) => null()
  end type holder

  interface
    function driver_allocate(kind, bytes, near) result(address) bind(c)
      import :: c_int, c_ptr, c_size_t
      implicit none
      integer(c_int), value :: kind
      integer(c_size_t), value :: bytes
      type(c_ptr), value :: near
      type(c_ptr) :: address
    end function driver_allocate

    subroutine driver_free(kind, address) bind(c)
      import :: c_int, c_ptr
      implicit none
      integer(c_int), value :: kind
      type(c_ptr), value :: address
    end subroutine driver_free

    !> Makes the stub's memory as unreadable for the host as a GPU's is, or readable again.
    subroutine stub_hide(address, is_hidden) bind(c)
      import :: c_int, c_ptr
      implicit none
      type(c_ptr), value :: address
      integer(c_int), value :: is_hidden
    end subroutine stub_hide
  end interface

  !> Mirrored throughout: values reach the device arrays through it.
  real(dp), target :: values(10)

contains

  subroutine run_device_arrays()
    values = 0
    call mirror_copyin(values)
    call as_arguments()
    call as_components()
    call whole_object_copies()
    call pinned_components()
    if (stub_count("calls") >= 0) call in_a_managed_record()
    call mirror_delete(values)
  end subroutine run_device_arrays

  subroutine new_array(array, kind, filling)
    real(dp), pointer, intent(out) :: array(:)
    integer(c_int), intent(in) :: kind
    integer, intent(in) :: filling

    call c_f_pointer(driver_allocate(kind, c_sizeof(values), mirror_deviceptr(values)), array, [10])
    values = filling
    call mirror_update_device(values)
    if (kind == pinned) array = filling
    if (kind /= pinned) call mirror_memcpy(array, values)
  end subroutine new_array

  function sum_of(array) result(total)
    real(dp), intent(in), target :: array(:)
    real(dp) :: total

    call mirror_memcpy(values, array)
    call mirror_update_host(values)
    total = sum(values)
  end function sum_of

  subroutine as_arguments()
    real(dp), pointer :: array(:)

    call new_array(array, on_device, 3)
    call stub_hide(c_loc(array(1)), 1)
    call mirror_copyin(array)
    call check(mirror_is_present(array), "a device array is present")
    call check(c_associated(mirror_deviceptr(array(4:)), c_loc(array(4))), "at its own address")
    call mirror_update_device(array)
    call mirror_update_host(array(1:9:2))
    call mirror_copyout(array)
    call mirror_delete(array)
    call stub_hide(c_loc(array(1)), 0)
    call check_equal(sum_of(array), 30.0_dp, "and no call changes it")
    call driver_free(on_device, c_loc(array(1)))
  end subroutine as_arguments

  subroutine as_components()
    type(model), target :: x
    real(dp), pointer :: own(:), array(:)
    integer :: differences

    call build(x, 3)
    own => x%u
    call new_array(array, on_device, 3)
    x%u => array
    call stub_hide(c_loc(array(1)), 1)
    call mirror_copyin(x)
    call mirror_update_device(x)
    call mirror_update_host(x)
    call mirror_check(x, differences)
    call check(differences == 0, "a device component is never read on the host")
    call stub_hide(c_loc(array(1)), 0)
    call device_add(x, 1)
    call mirror_copyout(x)
    call check(associated(x%u, array) .and. x%b(2)%k == 3, "it keeps its address")
    call check_equal(sum_of(array), 40.0_dp, "and a kernel reaches it through the mirror")
    call driver_free(on_device, c_loc(array(1)))
    x%u => own
    call release(x)
  end subroutine as_components

  subroutine whole_object_copies()
    type(holder), target :: x, y
    real(dp), pointer :: old(:)
    character(len=300) :: message
    integer :: stat

    call new_array(x%u, on_device, 1)
    call new_array(x%v, on_device, 2)
    call new_array(y%u, on_device, 5)
    allocate (y%v(10), source=6.0_dp)
    call mirror_copyin(x)
    call mirror_copyin(y)
    call mirror_memcpy(y, x)
    call check_equal(sum_of(y%u), 10.0_dp, "a copy of a record takes its device arrays along")
    call check_equal(sum_of(y%v), 20.0_dp, "also into a mirrored array")
    old => x%u
    call new_array(x%u, on_device, 7)
    call mirror_memcpy(y, x, stat=stat, errmsg=message)
    call check_error(stat, message, 6, "%u: it was reallocated or pointed elsewhere")
    call mirror_attach(x)
    call mirror_memcpy(y, x)
    call check_equal(sum_of(y%u), 70.0_dp, "and follows one that was replaced")
    call mirror_delete(x)
    call mirror_delete(y)
    call driver_free(on_device, c_loc(old(1)))
    call driver_free(on_device, c_loc(x%u(1)))
    call driver_free(on_device, c_loc(x%v(1)))
    call driver_free(on_device, c_loc(y%u(1)))
    deallocate (y%v)
  end subroutine whole_object_copies

  subroutine pinned_components()
    type(model), target :: x
    real(dp), pointer :: own(:)

    call build(x, 3)
    own => x%u
    call new_array(x%u, pinned, 3)
    call mirror_copyin(x)
    call device_add(x, 1)
    call check(all(nint(x%u) == 3), "a pinned array has a copy of its own on the device")
    call mirror_update_host(x)
    call check(all(nint(x%u) == 4), "whose values come back")
    call check_equal(device_total(x), host_total(x), "with the rest")
    call mirror_delete(x)
    call driver_free(pinned, c_loc(x%u(1)))
    x%u => own
    call release(x)
  end subroutine pinned_components

  subroutine in_a_managed_record()
    type(holder), pointer :: pair(:)
    type(holder) :: blank
    integer :: i

    call c_f_pointer(driver_allocate(managed, int(storage_size(blank)/4, c_size_t), mirror_deviceptr(values)), pair, [2])
    do i = 1, 2
      call new_array(pair(i)%u, on_device, i)
      call new_array(pair(i)%v, managed, 10*i)
      call stub_hide(c_loc(pair(i)%u(1)), 1)
      call mirror_copyin(pair(i))
      call stub_hide(c_loc(pair(i)%u(1)), 0)
    end do
    call mirror_memcpy(pair(1), pair(2))
    call check_equal(sum_of(pair(1)%u) + sum(pair(1)%v), 220.0_dp, "a managed record may hold both other kinds")
    do i = 1, 2
      call mirror_delete(pair(i))
      call driver_free(on_device, c_loc(pair(i)%u(1)))
      call driver_free(managed, c_loc(pair(i)%v(1)))
    end do
    call driver_free(managed, c_loc(pair(1)))
  end subroutine in_a_managed_record
end module test_device_arrays
