!> The arrays of many records are kept as columns. Every call must work on them as on any other mirror.
module test_columns
  use, intrinsic :: iso_fortran_env, only: int8, int64
  use checks, only: dp, check, check_equal, check_nothing_left, stub_count
  use fmirror, only: mirror_all, mirror_attach, mirror_check, mirror_copyin, mirror_copyout, mirror_delete, &
                     mirror_is_present, mirror_memcpy, mirror_read, mirror_root, mirror_sync_device, mirror_sync_host, &
                     mirror_pack, mirror_unpack, mirror_update_device, mirror_update_host, mirror_write
  use models, only: model, build, release, host_total, device_total, device_add
  implicit none
  private
  public :: run_columns, run_few_copies

  integer, parameter :: records = 600, changes = 16

contains

  subroutine run_columns()
    integer :: change

    do change = 0, changes
      call round_trip(change, mirror_root)
      call round_trip(change, mirror_all)
    end do
    call moved_to_a_distant_record()
  end subroutine run_columns

  subroutine moved_to_a_distant_record()
    type(model), target :: x

    call build(x, records)
    deallocate (x%b(500)%f)
    call mirror_copyin(x)
    call device_add(x, 10000)
    call move_alloc(x%b(1)%f, x%b(500)%f)
    call mirror_copyin(x%b(500)%f)
    call mirror_attach(x)
    call mirror_delete(x%b(500)%f)
    call mirror_copyout(x)
    call check(x%b(500)%f(1) > 10000, "an array that is still in its mirror keeps the kernel's results")
    call release(x)
    call check_nothing_left()
  end subroutine moved_to_a_distant_record

  !> It holds on a device without a gather kernel too.
  subroutine run_few_copies()
    type(model), target :: x
    integer(int64) :: copies
    real(dp) :: total

    call build(x, 10000)
    copies = stub_count("copies")
    call mirror_copyin(x)
    call device_add(x, 10000)
    total = device_total(x)
    call mirror_copyout(x)
    call check_equal(host_total(x), total, "the values of many records return")
    call check(stub_count("copies") - copies < 200, "in few copies")
    call release(x)
  end subroutine run_few_copies

  !> A kernel adds 10,000; one change follows; the result of a second kernel must then come back everywhere.
  subroutine round_trip(change, publish)
    integer, intent(in) :: change, publish
    type(model), target :: x
    real(dp) :: total
    integer :: differences

    call build(x, records)
    deallocate (x%b(9)%f)
    call mirror_copyin(x, publish=publish)
    call check_equal(device_total(x), host_total(x), "everything arrives")
    call device_add(x, 10000)
    call check(x%b(7)%f(1) < 10000, "the host is not touched")
    call mirror_update_host(x)
    call apply(change, x)
    call check_equal(device_total(x), host_total(x), "both sides agree after the change")
    if (mod(change, 2) == 0) then
      call mirror_check(x, differences)
      call check(differences == 0, "in every byte")
    end if
    call device_add(x, 1)
    total = device_total(x)
    call mirror_copyout(x)
    call check_equal(host_total(x), total, "everything comes back")
    call check(nint(x%b(500)%f(1)) == 15002, "with the results of both kernels")
    call release(x)
    call check_nothing_left()
  end subroutine round_trip

  subroutine apply(change, x)
    integer, intent(in) :: change
    type(model), intent(inout), target :: x
    type(model), target :: viewer
    real(dp), allocatable :: spare(:)
    integer(int8), allocatable :: before(:), after(:)

    select case (change)
    case (1)
      x%b(7)%f(:) = -1
      call mirror_update_device(x)
    case (2)
      x%b(7)%f(2) = -1
      call mirror_update_device(x%b(7)%f(2:2))
    case (3)
      x%b(records)%f(:) = -1
      call mirror_update_device(x%b(590:))
    case (4)
      deallocate (x%b(7)%f)
      allocate (x%b(7)%f(-5:70), source=-1.0_dp)
      call mirror_update_device(x)
    case (5)
      deallocate (x%b(7)%f)
      allocate (x%b(9)%f(5), source=-1.0_dp)
      call mirror_attach(x)
    case (6)
      call move_alloc(x%b(1)%f, spare)
      call move_alloc(x%b(2)%f, x%b(1)%f)
      call move_alloc(spare, x%b(2)%f)
      call mirror_attach(x)
    case (7)
      call mirror_delete(x%b(7)%f)
      call check(.not. mirror_is_present(x%b(7)%f) .and. mirror_is_present(x%b(8)%f), "one array is deleted")
      deallocate (x%b(7)%f)
    case (8)
      call mirror_memcpy(x%b(1)%f, x%b(6)%f)
      x%b(1)%f(:) = x%b(6)%f
    case (9)
      viewer%u => x%b(7)%f(2:3)
      call mirror_copyin(viewer)
      call device_add(viewer, 3)
      call mirror_delete(viewer)
      viewer%u = viewer%u + 3
    case (10)
      x%b(3)%p => x%b(400)%f
      call mirror_attach(x)
    case (11)
      call mirror_sync_host(x%b(7)%f, mirror_write)
      x%b(7)%f(:) = -1
      call mirror_sync_device(x, mirror_read)
    case (12)
      call mirror_copyin(x)
      call mirror_delete(x)
    case (13)
      allocate (x%b(9)%f(4), source=-1.0_dp)
      call mirror_copyin(x%b(9)%f)
      call mirror_update_device(x)
      call mirror_delete(x%b(9)%f)
    case (14)
      deallocate (x%b)
      call release(x)
      call build(x, records)
      call mirror_update_device(x)
      call device_add(x, 10000)
      call mirror_update_host(x)
    case (15, 16)
      if (change == 16) call mirror_update_host(x%b(300)%f)
      call mirror_pack(x, before)
      call device_add(x, 5)
      call mirror_pack(x, after)
      call mirror_unpack(viewer, after)
      call check_equal(host_total(viewer), device_total(x), "a pack has the device's values")
      call release(viewer)
      call mirror_unpack(x, before)
    case default
      call mirror_update_host(x)
    end select
  end subroutine apply
end module test_columns
