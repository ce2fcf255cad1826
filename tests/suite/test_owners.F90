!> Who owns a component, and scopes.
module test_owners
  use checks, only: dp, check, check_equal, check_error, moved_down, moved_up
  use, intrinsic :: iso_fortran_env, only: int64
  use fmirror, only: mirror_attach, mirror_check, mirror_copyin, mirror_copyout, mirror_create, mirror_delete, &
                     mirror_is_present, mirror_memcpy, mirror_read, mirror_scope, mirror_sync_device, mirror_sync_host, &
                     mirror_update_device, mirror_update_host
  use models, only: device_fill, device_sum
  implicit none
  private
  public :: run_owners

  type :: physics
    integer :: step = 0
    real(dp), allocatable :: table(:), flux(:), work(:), u(:)
  end type physics

  type :: patch
    real(dp), allocatable :: u(:)
    type(patch), pointer :: next => null()
  end type patch

contains

  subroutine run_owners()
    call each_list_has_its_directions()
    call an_owner_outlasts_a_reallocation()
    call a_call_that_names_a_component_moves_it()
    call plain_records_get_only_storage()
    call wrong_lists_are_named()
    call nothing_moves_through_an_attached_pointer()
    call a_copy_that_reaches_its_source_is_named()
    call a_scope_ends_its_objects()
    call every_verb_selects()
  end subroutine run_owners

  subroutine build(x)
    type(physics), intent(out) :: x

    allocate (x%table(4), x%flux(4), x%work(4), x%u(4), source=1.0_dp)
  end subroutine build

  subroutine fill_all(x, number)
    type(physics), intent(inout), target :: x
    integer, intent(in) :: number

    call device_fill(x%table, number)
    call device_fill(x%flux, number)
    call device_fill(x%work, number)
    call device_fill(x%u, number)
  end subroutine fill_all

  subroutine each_list_has_its_directions()
    type(physics), target :: x

    call build(x)
    call mirror_copyin(x, input="table, step", output="flux", scratch="work")
    call check_equal(device_sum(x%table), 4.0_dp, "an input goes up")
    call fill_all(x, 2)
    call mirror_update_device(x)
    call check_equal(device_sum(x%table) + device_sum(x%u), 8.0_dp, "an update sends inputs and shared arrays")
    call check_equal(device_sum(x%flux) + device_sum(x%work), 16.0_dp, "an update sends no output or scratch")
    call fill_all(x, 3)
    x%step = 7
    call mirror_copyout(x)
    call check(all(nint([x%table(1), x%flux(1), x%work(1), x%u(1)]) == [1, 3, 1, 3]), "inputs and scratch stay behind")
    call check(x%step == 7, "a scalar may be an input")
  end subroutine each_list_has_its_directions

  subroutine an_owner_outlasts_a_reallocation()
    type(physics), target :: x(2)

    call build(x(1))
    call build(x(2))
    call mirror_copyin(x, input="table", scratch="work")
    x(2)%table = [x(2)%table, 1.0_dp]
    x(2)%work = [x(2)%work, 1.0_dp]
    call mirror_attach(x(2))
    call check_equal(device_sum(x(2)%table), 5.0_dp, "a reallocated input goes up")
    call fill_all(x(2), 2)
    call mirror_update_host(x(2))
    call check(all(nint([x(2)%table(5), x(2)%work(5), x(2)%u(1)]) == [1, 1, 2]), "a call on a part knows the owners")
    call mirror_delete(x)
  end subroutine an_owner_outlasts_a_reallocation

  subroutine a_call_that_names_a_component_moves_it()
    type(physics), target :: x

    call build(x)
    call mirror_copyin(x, input="table", scratch="work")
    call fill_all(x, 2)
    call mirror_update_host(x%work)
    call mirror_update_host(x, only="table")
    call check(all(nint([x%table(1), x%work(1), x%u(1)]) == [2, 2, 1]), "x and only beat the owner")
    call mirror_delete(x)
  end subroutine a_call_that_names_a_component_moves_it

  subroutine plain_records_get_only_storage()
    type :: particle
      real(dp) :: x, v
    end type particle
    type :: swarm
      type(particle), allocatable :: found(:), spare(:)
    end type swarm
    type(swarm), target :: x
    integer(int64) :: before

    allocate (x%found(1000), x%spare(1000), source=particle(1, 2))
    before = moved_up()
    call mirror_copyin(x, output="found", scratch="spare")
    call check(mirror_is_present(x%found) .and. moved_up() - before < 1000, "output and scratch records are not sent")
    call mirror_delete(x)
  end subroutine plain_records_get_only_storage

  subroutine wrong_lists_are_named()
    type(physics), target :: x
    character(len=300) :: message
    integer :: stat

    call build(x)
    call mirror_copyin(x, input="table", scratch="t*", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "a component has one owner")
    call mirror_copyin(x, attach="u", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "attach is for pointers")
    call mirror_copyin(x, output="flax", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "matches no component")
    call check(.not. mirror_is_present(x), "a wrong list mirrors nothing")
  end subroutine wrong_lists_are_named

  subroutine build_ring(a, b)
    type(patch), intent(out), target :: a, b

    allocate (a%u(4), b%u(4), source=1.0_dp)
    a%next => b
    b%next => a
  end subroutine build_ring

  subroutine nothing_moves_through_an_attached_pointer()
    type(patch), target :: a, b

    call build_ring(a, b)
    call mirror_copyin(a, attach="next")
    call check(.not. mirror_is_present(b), "an attached pointer brings nothing")
    call mirror_copyin(b, attach="next")
    call device_fill(b%u, 2)
    call mirror_update_device(a)
    call check_equal(device_sum(b%u), 8.0_dp, "an update stops at the pointer")
    call mirror_copyout(b)
    call check(.not. mirror_is_present(b), "an attached pointer holds nothing")
    call check_equal(b%u(1), 2.0_dp, "the neighbour comes back by its own call")
    call mirror_delete(a)
  end subroutine nothing_moves_through_an_attached_pointer

  subroutine a_copy_that_reaches_its_source_is_named()
    type(patch), target :: a, b
    character(len=300) :: message
    integer :: stat

    call build_ring(a, b)
    call mirror_copyin(a)
    call mirror_memcpy(a, b, stat=stat, errmsg=message)
    call check(stat /= 0 .and. index(message, "attach") > 0, "the error suggests attach")
    call mirror_delete(a)
    call mirror_copyin(a, attach="next")
    call mirror_copyin(b, attach="next")
    call device_fill(b%u, 2)
    call mirror_memcpy(a, b)
    call check_equal(device_sum(a%u) + device_sum(b%u), 16.0_dp, "with attach only the one patch is copied")
    call mirror_delete(a)
    call mirror_delete(b)
  end subroutine a_copy_that_reaches_its_source_is_named

  subroutine a_scope_ends_its_objects()
    type(physics), target :: x, y
    type(mirror_scope) :: outer

    call build(x)
    call build(y)
    call returns_early()
    call check(.not. (mirror_is_present(x) .or. mirror_is_present(y)), "a finalized scope ends its mirrors")
    call check(all(nint([x%u(1), y%u(1)]) == [2, 1]), "a copyin gets a copyout, and a create a delete")
    call mirror_copyin(x, scope=outer)
    call device_fill(x%u, 3)
    call outer%close()
    call outer%close()
    call check_equal(x%u(1), 3.0_dp, "close does it at once")
  contains
    subroutine returns_early()
      type(mirror_scope) :: s

      call mirror_copyin(x, scope=s)
      call mirror_create(y, scope=s)
      call device_fill(x%u, 2)
      call device_fill(y%u, 2)
      if (mirror_is_present(x)) return
      call mirror_delete(x)
    end subroutine returns_early
  end subroutine a_scope_ends_its_objects

  subroutine every_verb_selects()
    type(physics), target :: x, y
    integer(int64) :: before
    integer :: differences

    call build(x)
    call build(y)
    call mirror_copyin(x)
    call mirror_copyin(y)
    call mirror_sync_device(x)
    call fill_all(x, 2)
    call mirror_memcpy(y, x, only="u, flux", skip="flux")
    call check_equal(device_sum(y%u) + device_sum(y%flux), 12.0_dp, "a copy takes what is selected")
    before = moved_down()
    call mirror_sync_host(x, mirror_read, only="u")
    call check(all(nint([x%u(1), x%flux(1)]) == [2, 1]) .and. moved_down() - before == 32, "so does a sync")
    call mirror_check(x, differences, only="u")
    call check(differences == 0, "so does a check")
    call mirror_delete(x)
    call mirror_update_host(y)
    y%u = [y%u, 1.0_dp]
    y%flux = [y%flux, 1.0_dp]
    call mirror_attach(y, skip="flux")
    call check(mirror_is_present(y%u), "an attach brings what is selected")
    call check(.not. mirror_is_present(y%flux), "and nothing else")
    call mirror_delete(y)
  end subroutine every_verb_selects
end module test_owners
