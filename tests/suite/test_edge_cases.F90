!> A call moves what it names and nothing else, whatever the bounds, the dynamic types and the history of the stack.
module test_edge_cases
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_funloc, c_funptr, c_loc
  use checks, only: dp, check, check_equal, check_error, for_kernels
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_is_present, &
                     mirror_statistics, mirror_totals, mirror_update_device, mirror_update_host
  use models, only: device_fill, device_sum
  implicit none
  private
  public :: run_edge_cases

  type :: particle
    real(dp) :: speed = 0, age = 0
  end type particle

  type :: clock
    real(dp) :: ticks(1) = 0, energy(1) = 0
  end type clock

  type :: patch
    real(dp) :: depth(1) = 0
    real(dp), allocatable :: u(:)
  end type patch

  type :: domain
    type(clock) :: time
    type(patch), allocatable :: patches(:)
    type(particle), allocatable :: cloud(:)
    real(dp), pointer :: window(:, :, :) => null()
  end type domain

  type :: policy
  end type policy

  type, extends(policy) :: damping
    real(dp), allocatable :: weights(:)
  end type damping

  type, extends(damping) :: sponge
    real(dp), allocatable :: profile(:)
  end type sponge

  type :: scheme
    type(policy), allocatable :: markers(:, :)
    class(policy), allocatable :: policies(:)
    class(damping), allocatable :: top
  end type scheme

#if defined(TARGET_DIRECTIVES) && (defined(__INTEL_COMPILER) || __GNUC__ >= 15)
  logical, parameter :: kernels_map_components = .true.
#else
  logical, parameter :: kernels_map_components = .false.
#endif

  !> Some compilers describe only the types of variables.
  type(sponge), public :: some_sponge
  type(damping), public :: some_damping

  interface
    subroutine call_through(work) bind(c)
      import :: c_funptr
      implicit none
      type(c_funptr), value :: work
    end subroutine call_through
  end interface

contains

  subroutine run_edge_cases()
    integer :: way

    do way = 1, 3
      call an_update_after_a_regrid(way)
    end do
    call skipped_values_stay_on_the_host()
    call bounds_of_any_size()
    call types_without_components()
    call a_path_of_a_type_that_nothing_has()
    call a_local_goes_with_its_procedure()
    if (.not. kernels_map_components) call late_arrays_among_many_unallocated()
  end subroutine run_edge_cases

  subroutine an_update_after_a_regrid(way)
    integer, intent(in) :: way
    type(domain), target :: x
    type(patch), allocatable :: finer(:)

    allocate (x%patches(1), finer(2))
    allocate (x%patches(1)%u(4), finer(2)%u(4), source=1.0_dp)
    call mirror_copyin(x)
    call device_fill(x%patches(1)%u, 7)
    call move_alloc(x%patches(1)%u, finer(1)%u)
    call move_alloc(finer, x%patches)
    x%patches(2)%depth = 3
    if (way == 1) call mirror_update_device(x, only="patches%depth")
    if (way == 2) call mirror_update_device(x, skip="patches%u")
    if (way == 3) call mirror_update_device(x%patches, only="depth")
    call check_equal(device_sum(x%patches(1)%u), 28.0_dp, "an array that is left out keeps a kernel's results")
    call check_equal(device_sum(x%patches(2)%u), 4.0_dp, "a new one gets the host's values")
    call check_equal(device_sum(x%patches(2)%depth), 3.0_dp, "what is selected is sent")
    call mirror_delete(x)
  end subroutine an_update_after_a_regrid

  subroutine skipped_values_stay_on_the_host()
    type(domain), target :: x

    allocate (x%patches(2), x%cloud(3))
    call mirror_copyin(x, skip="time%ticks, patches%depth, cloud%age")
    call device_fill(x%time%ticks, 1)
    call device_fill(x%time%energy, 2)
    x%time%ticks = 5
    x%patches(2)%depth = 6
    x%cloud%age = 7
    x%cloud%speed = 8
    call mirror_update_host(x%time)
    call mirror_update_host(x%patches(2))
    call mirror_update_host(x%cloud)
    call mirror_update_host(x)
    call check(all(nint([x%time%ticks, x%time%energy, x%patches(2)%depth]) == [5, 2, 6]), "only the other values return")
    call check(all(nint(x%cloud%age) == 7 .and. nint(x%cloud%speed) == 0), "also in records without components")
    call mirror_update_host(x, only="time%ticks")
    call check_equal(x%time%ticks(1), 1.0_dp, "a call that names it moves it")
    x%time%ticks = 9
    call mirror_copyout(x)
    call check_equal(x%time%ticks(1), 9.0_dp, "a copyout leaves it alone too")
  end subroutine skipped_values_stay_on_the_host

  subroutine bounds_of_any_size()
    ! Only the first fits the packed form, and the last two have the same digest.
    integer, parameter :: lower(3, 5) = reshape([1, 1, 1, -162, 873, -456, 768, 1, 1, 9913, 515, 443, 2682, 913, 948], [3, 5])
    type(domain), target :: x
    type(domain), pointer :: view
    real(dp), allocatable, target :: field(:, :, :)
    integer :: turn, seen(3)

    allocate (field(2, 2, 2), source=0.0_dp)
    call mirror_copyin(x)
    do turn = 1, size(lower, 2)
      x%window(lower(1, turn):, lower(2, turn):, lower(3, turn):) => field
      call mirror_attach(x)
      call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
      call read_bounds(view, seen)
      call check(all(seen == lower(:, turn)), "a kernel sees the new lower bounds")
    end do
    call mirror_delete(x)
  end subroutine bounds_of_any_size

  subroutine read_bounds(d, seen)
    type(domain), intent(in) :: d
    integer, intent(out) :: seen(3)

    !$acc parallel num_gangs(1) present(d) copyout(seen)
    !$omp target map(from: seen)
    seen(1) = lbound(d%window, 1)
    seen(2) = lbound(d%window, 2)
    seen(3) = lbound(d%window, 3)
    !$omp end target
    !$acc end parallel
  end subroutine read_bounds

  subroutine types_without_components()
    type(scheme), target :: x

    call mirror_copyin(x)
    allocate (x%markers(2, 3), x%policies(2))
    call mirror_update_device(x)
    deallocate (x%policies)
    allocate (damping :: x%policies(2))
    select type (policies => x%policies)
    type is (damping)
      allocate (policies(2)%weights(3), source=2.0_dp)
      call mirror_update_device(x)
      policies(2)%weights = 0
      call check_equal(device_sum(policies(2)%weights), 6.0_dp, "an extension of an empty type is mirrored")
    end select
    call mirror_copyout(x)
  end subroutine types_without_components

  subroutine a_path_of_a_type_that_nothing_has()
    type(scheme), target :: x
    character(len=300) :: message
    integer :: stat

    allocate (x%top, source=some_damping)
    allocate (x%top%weights(2), source=1.0_dp)
    call mirror_copyin(x, skip="top%profile")
    x%top%weights = 5
    call mirror_update_device(x, only="**%profile")
    call check_equal(device_sum(x%top%weights), 2.0_dp, "such a path selects nothing here")
    call mirror_update_device(x, only="top%speed", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "the path 'top%speed' matches no component")
    call check_error(stat, message, 4, "an extension that the program never allocates")
    call mirror_delete(x)

    deallocate (x%top)
    allocate (x%top, source=some_sponge)
    select type (top => x%top)
    type is (sponge)
      allocate (top%profile(2), top%weights(2), source=1.0_dp)
      call mirror_copyin(x, skip="top%profile")
      top%weights = 5
      call check_equal(device_sum(top%weights), 2.0_dp, "the rest of such a type is mirrored")
      call check(.not. mirror_is_present(top%profile), "and the path selects in it")
    end select
    call mirror_delete(x)
  end subroutine a_path_of_a_type_that_nothing_has

  subroutine a_local_goes_with_its_procedure()
    type(mirror_totals) :: totals

    ! Called from C, it cannot be inlined.
    call call_through(c_funloc(forget_a_local))
    call mirror_statistics(totals)
    call check(totals%blocks == 0, "a local without a delete is gone once its procedure has returned")
  end subroutine a_local_goes_with_its_procedure

  recursive subroutine forget_a_local() bind(c)
    type(patch), target :: local

    allocate (local%u(4), source=1.0_dp)
    call mirror_copyin(local)
    call device_fill(local%depth, 2)
    call check(mirror_is_present(local), "a local is present while its procedure runs")
    call check_equal(local%depth(1), 0.0_dp, "and has memory of its own")
  end subroutine forget_a_local

  !> So many links are searched only when a record is used.
  subroutine late_arrays_among_many_unallocated()
    integer, parameter :: chosen(4) = [2900, 17, 1500, 18]
    type(domain), target :: x
    integer :: i

    allocate (x%patches(3000))
    call mirror_copyin(x)
    do i = 1, size(chosen)
      allocate (x%patches(chosen(i))%u(2), source=0.0_dp)
      call mirror_copyin(x%patches(chosen(i))%u)
      call device_fill(x%patches(chosen(i))%u, i)
    end do
    call mirror_delete(x%patches(chosen(4))%u)
    call check(links_on_device(x) == 3, "a kernel finds the arrays that have counts")
    call mirror_update_host(x)
    call check(all([(nint(x%patches(chosen(i))%u(1)), i=1, 4)] == [1, 2, 3, 0]), "and so does a download")
    do i = 1, 3
      call mirror_delete(x%patches(chosen(i))%u)
    end do
    call check(links_on_device(x) == 0, "their links go with their counts")
    call mirror_delete(x)
  end subroutine late_arrays_among_many_unallocated

  function links_on_device(x) result(found)
    type(domain), intent(in), target :: x
    integer :: found
    type(domain), pointer :: view

#ifdef KERNELS_ON_DEVICE
    view => x
#else
    call c_f_pointer(mirror_deviceptr(x), view)
#endif
    call count_links(view, found)
  end function links_on_device

  subroutine count_links(d, found)
    type(domain), intent(in) :: d
    integer, intent(out) :: found
    integer :: i

    !$acc parallel num_gangs(1) present(d) copyout(found)
    !$omp target map(from: found)
    found = 0
    do i = 1, size(d%patches)
      if (allocated(d%patches(i)%u)) found = found + 1
    end do
    !$omp end target
    !$acc end parallel
  end subroutine count_links
end module test_edge_cases
