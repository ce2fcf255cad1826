!> Mirrors among the program's own OpenACC directives.
module test_directives
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc, c_ptr, c_size_t
  use checks, only: dp, check, check_equal, check_error, check_nothing_left
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_deviceptr, mirror_check, mirror_root
  use models, only: model, build, release, host_total, device_total, device_add
  implicit none
  private
  public :: run_directives

  interface
    subroutine copy_to_device(device, host, bytes) bind(c, name="acc_memcpy_to_device")
      import :: c_ptr, c_size_t
      implicit none
      type(c_ptr), value, intent(in) :: device, host
      integer(c_size_t), value, intent(in) :: bytes
    end subroutine copy_to_device
  end interface

contains

  subroutine run_directives()
    call a_kernel_before_the_first_call()
    call clauses_that_name_components()
    call left_over_directives()
    call inside_a_data_region()
    call a_raw_copy_damages_a_link()
    call widening_what_is_published()
#ifdef KERNELS_ON_DEVICE
    call kernels_without_clauses()
#endif
  end subroutine run_directives

  subroutine a_kernel_before_the_first_call()
    integer :: ran

    ran = 0
#ifdef KERNELS_ON_DEVICE
    !$acc parallel num_gangs(1) copy(ran)
    ran = 1
    !$acc end parallel
#else
    !$acc data copyin(ran)
    ran = 1
    !$acc end data
#endif
    call check(ran == 1, "the runtime is started by the program")
  end subroutine a_kernel_before_the_first_call

  subroutine clauses_that_name_components()
    type(model), target :: x
    type(c_ptr) :: address
    integer :: records

    ! Many records are kept as columns.
    do records = 3, 3003, 3000
      call build(x, records)
      call mirror_copyin(x)
      deallocate (x%b(2)%f)
      allocate (x%b(2)%f(50), source=1.0_dp)
      call mirror_update_device(x)
      !$acc data present(x%b)
      !$acc end data
      !$acc data present(x%b(1)%f)
      !$acc end data
      !$acc data present(x%b(2)%f)
      !$acc end data
      !$acc data present(x%grid, x%u)
      call device_add(x, 1)
      !$acc end data
      call mirror_update_host(x)
      call check_equal(device_total(x), host_total(x), "the links outlive a clause's detach")
      call address_in_host_data(x%work, address)
      call check(c_associated(address, mirror_deviceptr(x%work)), "host_data gives the mirror's address")
      call check(.not. c_associated(address, c_loc(x%work)), "which is not the host's")
      call mirror_delete(x)
      call release(x)
    end do
  end subroutine clauses_that_name_components

  subroutine address_in_host_data(a, address)
    real(dp), intent(in), target :: a(7)
    type(c_ptr), intent(out) :: address

    !$acc host_data use_device(a)
    address = c_loc(a)
    !$acc end host_data
  end subroutine address_in_host_data

  subroutine left_over_directives()
    type(model), target :: x
    integer :: records

    do records = 3, 3003, 3000
      call build(x, records)
      call mirror_copyin(x)
      !$acc enter data copyin(x%grid)
      !$acc enter data copyin(x%b)
      !$acc enter data copyin(x%b(2)%f)
      call device_add(x, 1)
      !$acc exit data delete(x%b(2)%f)
      !$acc exit data delete(x%b)
      !$acc exit data delete(x%grid)
      call device_add(x, 1)
      call mirror_copyout(x)
      call check(nint(x%grid(0, -1, 1)) == 3 .and. x%b(2)%k == 4, "a left-over pair changes nothing")
      call check_nothing_left()
      call release(x)
    end do
  end subroutine left_over_directives

  subroutine inside_a_data_region()
    type(model), target :: x
    real(dp), target :: table(4)
    real(dp) :: before
    character(len=300) :: message
    integer :: stat

    call build(x, 3)
    table = 1
    x%b(1)%p => table
    !$acc data copy(x, table)
    before = host_total(x)
    table = 2
    x%inner%k = 5
    call mirror_copyin(x)
    call check_equal(device_total(x), before + 5, "the root gets its values; other mapped memory keeps its own")
    call device_add(x, 1)
    call mirror_copyout(x)
    call check(all(nint(table) == 2), "and is not copied back")
    !$acc end data
    call check(x%b(3)%k == 4 .and. nint(x%u(1)) == 2, "the region's end copies back the host's own links")

    !$acc data copyin(table)
    call mirror_copyin(x)
    !$acc end data
    call mirror_update_host(x, stat=stat, errmsg=message)
    call check_error(stat, message, 6, "x%b(1)%p: the data region that held it has ended")
    call mirror_delete(x)
    !$acc data copyin(table(2:3))
    call mirror_copyin(x, stat=stat, errmsg=message)
    call check_error(stat, message, 7, "x%b(1)%p: a directive has mapped only part of it")
    !$acc end data

    call mirror_copyin(x)
    !$acc data copy(x)
    call mirror_delete(x)
    !$acc end data
    call check(x%b(3)%k == 4, "a region that outlives the mirror copies back no device address")
    call release(x)
  end subroutine inside_a_data_region

  subroutine a_raw_copy_damages_a_link()
    type(model), target :: x
    integer :: differences

    call build(x, 30)
    call mirror_copyin(x)
    call copy_to_device(mirror_deviceptr(x%inner), c_loc(x%inner), storage_size(x%inner, c_size_t)/8)
    call mirror_check(x, differences)
    call check(differences == 1, "check finds the damage")
    call mirror_update_device(x)
    call check_equal(device_total(x), host_total(x), "and an update repairs it")
    call mirror_delete(x)
    call release(x)
  end subroutine a_raw_copy_damages_a_link

  subroutine widening_what_is_published()
    type(model), target :: x

    call build(x, 3)
    call mirror_copyin(x, publish=mirror_root)
    call mirror_copyin(x)
    !$acc data present(x%b(2)%f)
    !$acc end data
    call check_equal(device_total(x), host_total(x), "mirror_all publishes what mirror_root did not")
    call mirror_delete(x, finalize=.true.)
    call release(x)
  end subroutine widening_what_is_published

#ifdef KERNELS_ON_DEVICE
  subroutine kernels_without_clauses()
    type(model), target :: x
    integer :: j

    call build(x, 3)
    call mirror_copyin(x)
    !$acc parallel loop
    do j = 1, 3
      x%b(j)%f(1) = -j
    end do
    associate (w => x%work)
      !$acc parallel loop present(w)
      do j = 1, 7
        w(j) = j
      end do
    end associate
    call check(x%b(3)%f(1) > 0 .and. nint(x%work(7)) == 3, "the host is untouched")
    call mirror_copyout(x)
    call check(nint(x%b(3)%f(1)) == -3 .and. nint(x%work(7)) == 7, "no clause, and associate, find the mirror")
    call release(x)
  end subroutine kernels_without_clauses
#endif
end module test_directives
