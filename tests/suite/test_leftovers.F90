!> OpenACC data directives that are left in the program do what their author meant.
module test_leftovers
  use checks, only: dp, check, check_equal, check_nothing_left
  use fmirror, only: mirror_all, mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, &
                     mirror_root, mirror_update_device, mirror_update_host
  use models, only: model, build, release, host_total, device_total, device_add, device_sum, device_fill
  use openacc, only: acc_is_present
  implicit none
  private
  public :: run_leftovers

  integer :: publish, records

  type :: clock
    integer :: step = 0, spare = 0
    real(dp), allocatable :: table(:)
  end type clock

contains

  subroutine run_leftovers()
    integer :: way

    do way = 0, 3
      publish = merge(mirror_all, mirror_root, way < 2)
      records = merge(3, 600, mod(way, 2) == 0)
      call updates()
      call resizing()
      call a_component_that_a_directive_maps_later()
      call counts_on_both_sides()
      call exits_without_their_enters()
      call regions_that_overlap_the_mirror()
      call attaching()
      call clauses_of_kernels()
      call check_nothing_left()
    end do
    call an_array_that_only_a_directive_mapped()
    call directives_know_the_owners()
  end subroutine run_leftovers

  subroutine directives_know_the_owners()
    type(clock), target :: x

    allocate (x%table(2), source=1.0_dp)
    call mirror_copyin(x, input="step, table", scratch="spare")
    !$acc parallel num_gangs(1) present(x)
    x%step = 5
    x%spare = 6
    x%table(1) = 7
    !$acc end parallel
    !$acc update self(x)
    call check(x%step == 0 .and. x%spare == 0, "an update of a record leaves its inputs and scratch alone")
    !$acc update self(x%step, x%table)
    call check(x%step == 5 .and. x%spare == 0 .and. nint(x%table(1)) == 7, "one that names a component moves it")
    call mirror_delete(x)
  end subroutine directives_know_the_owners

  subroutine mirror_new(x)
    type(model), intent(out), target :: x

    call build(x, records)
    call mirror_copyin(x, publish=publish)
  end subroutine mirror_new

  !> Both sides must agree, through every link, and the runtime must have nothing left afterwards.
  subroutine finish(x, what)
    type(model), intent(inout), target :: x
    character(len=*), intent(in) :: what
    integer :: differences

    call check_equal(device_total(x), host_total(x), what)
    call mirror_check(x, differences)
    call check(differences == 0, what)
    call mirror_delete(x)
    call check(.not. (acc_is_present(x) .or. acc_is_present(x%b) .or. acc_is_present(x%grid)), what//": counts")
    call release(x)
  end subroutine finish

  subroutine updates()
    type(model), target :: x

    call mirror_new(x)
    x%inner%k = 7
    !$acc update device(x)
    x%b%k = -x%b%k
    !$acc update device(x%b) async(1)
    x%b(2)%f(:) = 3
    !$acc update device(x%b(2)%f) wait(1)
    x%grid(:, :, 2) = 4
    !$acc update device(x%grid(:, :, 2:2))
    x%b(3)%fixed(2) = 5
    !$acc update device(x%b(3)%fixed(2:2))
    call check_equal(device_total(x), host_total(x), "values go up, and the links stay")
    call device_add(x, 1000)
    !$acc update self(x%b(2:3))
    call check(count(x%b%k > 900) == 2 .and. x%b(2)%f(1) < 1000, "records come down without their components")
    !$acc update self(x)
    !$acc update self(x%b)
    !$acc update self(x%b(2)%f(2:3))
    call check(count(x%b(2)%f > 1000) == 2, "a section comes down alone")
    call mirror_update_host(x)
    deallocate (x%work)
    allocate (x%work(90), source=1.0_dp)
    !$acc update device(x%work)
    call finish(x, "updates")
  end subroutine updates

  subroutine resizing()
    type(model), target :: x
    integer :: n

    call mirror_new(x)
    do n = 10, 30, 10
      !$acc exit data delete(x%b(2)%f)
      deallocate (x%b(2)%f)
      allocate (x%b(2)%f(-n:n), source=2.0_dp)
      !$acc enter data copyin(x%b(2)%f)
      call check_equal(device_total(x), host_total(x), "a kernel finds the resized array")
      call device_add(x, 1)
      !$acc exit data copyout(x%u) finalize
      call check(nint(x%u(1)) == 2, "an exit without an enter copies out")
      deallocate (x%u)
      allocate (x%u(n), source=1.0_dp)
      !$acc enter data copyin(x%u)
      call mirror_update_host(x)
    end do
    !$acc exit data delete(x%b(1)%f)
    !$acc exit data delete(x%b)
    deallocate (x%b)
    x%n = 2
    allocate (x%b(2))
    allocate (x%b(1)%f(3), x%b(2)%f(4), source=6.0_dp)
    !$acc update device(x%n)
    !$acc enter data copyin(x%b)
    !$acc enter data copyin(x%b(1)%f)
    !$acc enter data copyin(x%b(2)%f)
    call device_add(x, 1)
    !$acc exit data copyout(x%b(1)%f)
    call check(all(nint(x%b(1)%f) == 7), "nested resizes work too")
    deallocate (x%b(1)%f)
    call mirror_update_host(x)
    !$acc exit data delete(x%b(2)%f)
    deallocate (x%b(2)%f)
    call finish(x, "resizing")
  end subroutine resizing

  subroutine a_component_that_a_directive_maps_later()
    type(model), target :: x
    integer :: round

    call build(x, records)
    deallocate (x%b(2)%f)
    call mirror_copyin(x, publish=publish, skip="work")
    do round = 1, 2
      allocate (x%b(2)%f(4), source=1.0_dp)
      !$acc enter data copyin(x%b(2)%f, x%work)
      call check_equal(device_total(x), host_total(x), "late and skipped components are linked")
      call device_add(x, 10)
      call mirror_update_host(x)
      call check(all(nint(x%b(2)%f) == 11), "a late one belongs to the object")
      call device_fill(x%b(2)%f, 5)
      call device_fill(x%work, round)
      !$acc exit data copyout(x%b(2)%f, x%work)
      call check(all(nint(x%b(2)%f) == 5) .and. all(nint(x%work) == round), "and the directive returns them")
      call check(.not. mirror_is_present(x%b(2)%f), "for good")
      deallocate (x%b(2)%f)
    end do
    deallocate (x%work)
    call finish(x, "late components")
  end subroutine a_component_that_a_directive_maps_later

  subroutine counts_on_both_sides()
    type(model), target :: x

    call mirror_new(x)
    !$acc enter data copyin(x%grid)
    !$acc enter data copyin(x%grid)
    !$acc exit data delete(x%grid) finalize
    call check_equal(device_total(x), host_total(x), "finalize ends only the directives' counts")
    !$acc enter data copyin(x)
    !$acc enter data copyin(x%b)
    !$acc enter data copyin(x%work)
    call device_add(x, 1000)
    call mirror_copyout(x)
    call check(x%b(3)%f(1) > 1000 .and. x%b(3)%k > 1000 .and. .not. mirror_is_present(x), "they keep no result from a copyout")
    call check(acc_is_present(x%work) .and. .not. acc_is_present(x%grid), "but keep their memory")
    x%inner%k = 9
    call mirror_copyin(x, publish=publish)
    !$acc exit data delete(x%work)
    !$acc exit data delete(x%b)
    !$acc exit data delete(x)
    call finish(x, "counts")
  end subroutine counts_on_both_sides

  subroutine exits_without_their_enters()
    type(model), target :: x
    real(dp) :: total
    integer :: i

    call mirror_new(x)
    call device_add(x, 1000)
    total = device_total(x)
    do i = 1, records
      !$acc exit data copyout(x%b(i)%f)
    end do
    !$acc exit data copyout(x%b, x%grid)
    !$acc exit data copyout(x%u)
    !$acc exit data delete(x)
    call check_equal(host_total(x), total, "the program's own exit loop returns the results")
    call check_nothing_left()
    call release(x)
  end subroutine exits_without_their_enters

  subroutine regions_that_overlap_the_mirror()
    type(model), target :: x

    call mirror_new(x)
    call outlive_the_mirror(x, x%u)
    call check(all(nint(x%u) == 2), "a region that ends after the mirror returns its array")
    call check_nothing_left()

    !$acc data copy(x)
    call mirror_copyin(x, publish=publish)
    call set_on_device(x)
    !$acc end data
    call check(x%inner%k == 77, "a region that ends before the mirror returns its values")
    call device_add(x, 1)
    call mirror_update_host(x)
    call finish(x, "regions")
  end subroutine regions_that_overlap_the_mirror

  subroutine outlive_the_mirror(x, u)
    type(model), intent(inout), target :: x
    real(dp), pointer, intent(in) :: u(:)

    !$acc data copy(u)
    call device_add(x, 1)
    call mirror_delete(x)
    !$acc end data
  end subroutine outlive_the_mirror

  subroutine set_on_device(x)
    type(model), intent(inout) :: x

    !$acc parallel num_gangs(1) present(x)
    x%inner%k = 77
    !$acc end parallel
  end subroutine set_on_device

  subroutine attaching()
    type(model), target :: x
    real(dp), pointer :: spare(:)
    integer :: step

    call mirror_new(x)
    do step = 1, 3
      call device_add(x, step)
      !$acc exit data detach(x%u, x%v)
      spare => x%u
      x%u => x%v
      x%v => spare
      !$acc enter data attach(x%u, x%v)
    end do
    call mirror_update_host(x)
    call check(all(nint(x%v) == 5) .and. all(nint(x%u) == 4), "a swap by directives keeps the device's values")
    call finish(x, "attaching")
  end subroutine attaching

  subroutine clauses_of_kernels()
    type(model), target :: x
    integer :: i

    call mirror_new(x)
    associate (work => x%work)
      !$acc parallel loop copy(work)
      do i = 1, 7
        work(i) = i
      end do
    end associate
    call check(all(nint(x%work) == 3), "a copy clause finds the mirror, published or not")
    call check_equal(device_sum(x%work), 28.0_dp, "and writes there")
    deallocate (x%inner%f)
    allocate (x%inner%f(-2:3), source=1.0_dp)
    !$acc data copy(x%inner%f)
    call device_fill(x%inner%f, 4)
    !$acc end data
    call check(all(nint(x%inner%f) == 4), "a region brings and returns a new component")
    deallocate (x%inner%f)
    call mirror_update_host(x)
    call finish(x, "clauses")
  end subroutine clauses_of_kernels

  subroutine an_array_that_only_a_directive_mapped()
    real(dp) :: a(100), total
    integer :: i

    a = 1
    !$acc data create(a)
    call mirror_update_device(a)
    total = 0
    !$acc parallel num_gangs(1) present(a) copy(total)
    do i = 1, 100
      total = total + a(i)
      a(i) = 2
    end do
    !$acc end parallel
    call mirror_update_host(a(1:100:4))
    !$acc end data
    call check(nint(total) == 100 .and. count(a > 1.5_dp) == 25, "updates work on it")
  end subroutine an_array_that_only_a_directive_mapped
end module test_leftovers
