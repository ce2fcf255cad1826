!> The random steps of the model test. Each acts on the real objects and on the shadow alike.
module steps
  use, intrinsic :: iso_fortran_env, only: int64
  use chance, only: below, expect, seed_with, step
  use checks, only: check_nothing_left
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_create, mirror_delete, mirror_is_present, &
                     mirror_memcpy, mirror_sync_device, mirror_sync_host, mirror_update_device, mirror_update_host, &
                     mirror_wait, mirror_read, mirror_readwrite
#ifdef _OPENACC
  use leftovers, only: attach_pointers, count_and_uncount, update_array, update_record
#endif
  ! allow(use-all)
  use shadow
  ! allow(use-all)
  use world
  implicit none
  private
  public :: run_seed

  integer, parameter :: step_count = 120, none(0) = [integer ::]
  !> The records whose structure has changed in this step.
  logical :: changed(records)

contains

  subroutine run_seed(number)
    integer, intent(in) :: number

    call seed_with(number)
    call start()
    do step = 1, step_count
      select case (below(10))
      case (0:2)
        call call_on_record(1 + below(records))
      case (3:5)
        call call_on_buffer(any_buffer())
      case (6:7)
        call change_structure()
      case (8)
        call reallocate_one(1 + below(records), 1 + below(2))
      case default
        if (below(2) == 0) call regrid()
        if (below(2) == 0) call replace_record(1 + below(loose_records))
      end select
#ifdef _OPENACC
      call directive(1 + below(records), any_buffer())
#endif
      call compare(below(3) == 0)
    end do
    call finish()
  end subroutine run_seed

  integer function any_buffer()
    do
      any_buffer = 1 + below(most_buffers)
      if (associated(buf(any_buffer)%data)) exit
    end do
  end function any_buffer

  subroutine start()
    integer :: i

    queue = merge(1, -2, below(2) == 0)
    buf = buffer_state()
    rec = record_state()
    do i = 1, 2
      buf(i)%data => columns(:, i)
      call write_on_host(i)
    end do
    do i = 1, loose_records
      allocate (loose(i)%it)
    end do
    allocate (mesh%cells(records - loose_records))
    call mirror_copyin(mesh, skip="cells%b")
  end subroutine start

  subroutine finish()
    integer :: i

    do i = 1, most_buffers
      if (buf(i)%count > 0) call mirror_delete(buf(i)%data, finalize=.true.)
    end do
    do i = 1, records
      if (rec(i)%count > 0) call leave_record(i, .false., .true.)
    end do
    call mirror_delete(mesh)
    call check_nothing_left()
    deallocate (mesh%cells)
    do i = 1, loose_records
      deallocate (loose(i)%it)
    end do
  end subroutine finish

  subroutine write_on_host(b)
    integer, intent(in) :: b
    integer :: i

    buf(b)%host = below(100000)
    buf(b)%data = [(buf(b)%host + i, i=0, size(buf(b)%data) - 1)]
  end subroutine write_on_host

  subroutine add_in_shadow(b, amount)
    integer, intent(in) :: b, amount

    if (buf(b)%device /= unknown) buf(b)%device = buf(b)%device + amount
  end subroutine add_in_shadow

  !> The buffers that a download of a record reaches.
  function reached(r) result(found)
    integer, intent(in) :: r
    integer, allocatable :: found(:)
    integer :: slot

    found = pack(rec(r)%on_host, [(is_selected(r, slot) .and. rec(r)%on_host(slot) > 0, slot=1, slots)])
    found = pack(found, buf(found)%has_storage)
  end function reached

  subroutine call_on_record(r)
    integer, intent(in) :: r
    type(cell), pointer :: x
    integer :: action, i

    x => record(r)
    action = below(10)
    if (action == 0 .or. .not. is_mirrored(r)) then
      if (.not. is_mirrored(r)) rec(r)%device = rec(r)%host
      if (.not. is_mirrored(r)) rec(r)%staleness = in_step
      rec(r)%count = rec(r)%count + 1
      i = merge(creating, entering, below(5) == 0)
      if (i == entering) call mirror_copyin(x, async=queue)
      if (i == creating) call mirror_create(x, async=queue)
      call follow(r, r, i)
      return
    end if
    select case (action)
    case (1:2)
      call leave_record(r, below(3) > 0, below(4) == 0)
    case (3)
      x%k = below(1000)
      rec(r)%host = x%k
      call send(r, updating)
    case (4)
      call mirror_update_host(x, async=queue)
      call fetch(r, .true.)
    case (5)
      call synchronize(r, below(2) == 0, merge(mirror_read, mirror_readwrite, below(2) == 0))
    case default
      call add_on_device(x, action)
      rec(r)%device = rec(r)%device + action
      do i = 1, slots
        if (rec(r)%on_device(i) > 0) call add_in_shadow(rec(r)%on_device(i), action)
      end do
    end select
  end subroutine call_on_record

#ifdef _OPENACC
  subroutine directive(r, b)
    integer, intent(in) :: r, b
    type(cell), pointer :: x
    logical :: either

    x => record(r)
    either = below(2) == 0
    select case (below(8))
    case (0)
      if (.not. is_mirrored(r)) return
      call update_record(x, either)
      if (either) rec(r)%device = rec(r)%host
      rec(r)%host = rec(r)%device
      rec(r)%staleness = in_step
    case (1)
      if (.not. is_present(b)) return
      call update_array(buf(b)%data, size(buf(b)%data), either)
      if (either) call upload(b)
      if (.not. either) call download(b)
    case (2)
      if (is_mirrored(r)) call count_and_uncount(x, rec(r)%on_host(1) > 0 .and. rec(r)%on_host(1) == rec(r)%on_device(1), either)
    case (3)
      if (is_mirrored(r) .and. rec(r)%on_host(3) == rec(r)%on_device(3)) call attach_pointers(x)
    case default
      return
    end select
  end subroutine directive
#endif

  !> The shadow of a download of everything, or of what is stale.
  subroutine fetch(r, everything)
    integer, intent(in) :: r
    logical, intent(in) :: everything
    integer :: i

    associate (found => reached(r))
      do i = 1, size(found)
        if (buf(found(i))%orphan_of /= 0) buf(found(i))%is_taken_up = .true.
        if (everything .or. buf(found(i))%staleness == stale_on_host) call download(found(i))
      end do
    end associate
    if (everything .or. rec(r)%staleness == stale_on_host) then
      rec(r)%host = rec(r)%device
      rec(r)%staleness = in_step
    end if
    call end_orphans(r)
    call sweep()
  end subroutine fetch

  subroutine synchronize(r, to_device, access)
    integer, intent(in) :: r, access
    logical, intent(in) :: to_device
    type(cell), pointer :: x
    integer :: i

    x => record(r)
    call mirror_wait()
    if (to_device) then
      call mirror_sync_device(x, access)
      call follow(r, r, attaching)
      if (rec(r)%staleness == stale_on_device) rec(r)%device = rec(r)%host
      if (rec(r)%staleness == stale_on_device) rec(r)%staleness = in_step
    else
      call mirror_sync_host(x, access)
      call fetch(r, .false.)
    end if
    associate (found => reached(r))
      do i = 1, size(found)
        if (to_device .and. buf(found(i))%staleness == stale_on_device) call upload(found(i))
      end do
      if (access == mirror_read) return
      rec(r)%staleness = merge(stale_on_host, stale_on_device, to_device)
      do i = 1, size(found)
        buf(found(i))%staleness = rec(r)%staleness
      end do
    end associate
  end subroutine synchronize

  subroutine leave_record(r, copies, finalize)
    integer, intent(in) :: r
    logical, intent(in) :: copies, finalize
    type(cell), pointer :: x
    integer, allocatable :: returned(:)

    x => record(r)
    if (copies) call mirror_copyout(x, finalize=finalize, async=queue)
    if (.not. copies) call mirror_delete(x, finalize=finalize, async=queue)
    allocate (returned, source=pack(reached(r), copies))
    where (buf(returned)%orphan_of /= 0) buf(returned)%is_taken_up = .true.
    if (rec(r)%count > 1 .and. .not. finalize) then
      rec(r)%count = rec(r)%count - 1
      return
    end if
    if (copies .and. (r <= loose_records .or. rec(r)%count == 0)) then
      rec(r)%host = rec(r)%device
      rec(r)%staleness = in_step
    end if
    call release_record(r, returned)
  end subroutine leave_record

  subroutine send(r, how)
    integer, intent(in) :: r, how
    type(cell), pointer :: x

    x => record(r)
    if (how == attaching) then
      call mirror_attach(x, async=queue)
    else
      call mirror_update_device(x, async=queue)
      rec(r)%device = rec(r)%host
      rec(r)%staleness = in_step
    end if
    call follow(r, r, how)
  end subroutine send

  subroutine call_on_buffer(b)
    integer, intent(in) :: b
    integer :: action, other, stat

    action = below(10)
    if (action == 0) then
      call mirror_copyin(buf(b)%data, async=queue)
      call enter_buffer(b, entering)
    else if (action <= 2) then
      call write_on_host(b)
    else if (.not. buf(b)%has_storage) then
      call mirror_update_host(buf(b)%data, stat=stat)
      call expect(stat == 6, "a download is refused for the absent buffer", b)
    else if (action == 3) then
      call mirror_update_host(buf(b)%data, async=queue)
      call download(b)
    else if (action == 4) then
      call mirror_update_device(buf(b)%data, async=queue)
      call upload(b)
      if (buf(b)%orphan_of /= 0) buf(b)%is_taken_up = .true.
    else if (.not. is_present(b)) then
      return
    else if (action <= 6) then
      call leave_buffer(b, action == 5, below(4) == 0)
    else if (action == 7) then
      other = any_buffer()
      if (other == b .or. .not. is_present(other) .or. size(buf(other)%data) /= size(buf(b)%data)) return
      call mirror_memcpy(buf(b)%data, buf(other)%data, async=queue)
      buf(b)%device = buf(other)%device
      buf(b)%staleness = stale_on_host
    else
      call add_in_shadow(b, action)
      call expect_on_device(b, add_to_array(buf(b)%data, action))
    end if
  end subroutine call_on_buffer

  subroutine leave_buffer(b, copies, finalize)
    integer, intent(in) :: b
    logical, intent(in) :: copies, finalize

    if (copies) call mirror_copyout(buf(b)%data, finalize=finalize, async=queue)
    if (.not. copies) call mirror_delete(buf(b)%data, finalize=finalize, async=queue)
    if (buf(b)%count > 1 .and. .not. finalize) then
      buf(b)%count = buf(b)%count - 1
    else
      call release_buffer(b, pack([b], copies))
    end if
  end subroutine leave_buffer

  subroutine point(r, slot, b)
    integer, intent(in) :: r, slot, b
    type(cell), pointer :: x
    integer(int64), pointer :: data(:)

    x => record(r)
    data => null()
    if (b > 0) data => buf(b)%data
    if (slot == 3) x%p => data
    if (slot == 4) x%q => data
    rec(r)%on_host(slot) = b
    changed(r) = .true.
  end subroutine point

  !> Moves an allocatable slot into `to`, and `from` into the slot.
  subroutine exchange(r, slot, from, to)
    integer, intent(in) :: r, slot
    integer(int64), allocatable, intent(inout), target :: from(:), to(:)
    type(cell), pointer :: x

    x => record(r)
    if (slot == 1) call move_alloc(x%a, to)
    if (slot == 1) call move_alloc(from, x%a)
    if (slot == 2) call move_alloc(x%b, to)
    if (slot == 2) call move_alloc(from, x%b)
    changed(r) = .true.
  end subroutine exchange

  subroutine free_slot(r, slot)
    integer, intent(in) :: r, slot
    integer(int64), allocatable, target :: nothing(:), taken(:)
    integer :: b, other, i

    b = rec(r)%on_host(slot)
    if (b == 0) return
    if (buf(b)%orphan_of /= 0) changed(buf(b)%orphan_of) = .true.
    do other = 1, records
      do i = 3, 4
        if (rec(other)%on_host(i) == b) call point(other, i, 0)
      end do
      if (any(rec(other)%on_device == b)) changed(other) = .true.
    end do
    call exchange(r, slot, nothing, taken)
    deallocate (taken)
    call forget_buffer(b)
  end subroutine free_slot

  !> With so few sizes, the allocator hands out the same addresses again and again.
  subroutine allocate_slot(r, slot)
    integer, intent(in) :: r, slot
    type(cell), pointer :: x
    integer :: b, length

    call free_slot(r, slot)
    x => record(r)
    b = findloc([(associated(buf(b)%data), b=1, most_buffers)], .false., 1)
    length = merge(columns_length, 4 + below(4), below(2) == 0)
    if (slot == 1) allocate (x%a(length))
    if (slot == 1) buf(b)%data => x%a
    if (slot == 2) allocate (x%b(length))
    if (slot == 2) buf(b)%data => x%b
    call write_on_host(b)
    rec(r)%on_host(slot) = b
    changed(r) = .true.
  end subroutine allocate_slot

  subroutine change_structure()
    integer(int64), allocatable, target :: first(:), second(:), nothing(:)
    integer :: turn, r(2), slot(2), b(2)

    changed = .false.
    do turn = 0, below(3)
      r = [1 + below(records), 1 + below(records)]
      slot = [1 + below(2), 1 + below(2)]
      select case (below(6))
      case (0)
        call free_slot(r(1), slot(1))
      case (1)
        call allocate_slot(r(1), slot(1))
      case (2)
        call point(r(1), 2 + slot(1), merge(any_buffer(), 0, below(5) > 0))
      case (3)
        b = [rec(r(1))%on_host(2 + slot(1)), rec(r(2))%on_host(2 + slot(2))]
        call point(r(1), 2 + slot(1), b(2))
        call point(r(2), 2 + slot(2), b(1))
      case default
        if (r(1) == r(2) .and. slot(1) == slot(2)) cycle
        b = [rec(r(1))%on_host(slot(1)), rec(r(2))%on_host(slot(2))]
        call exchange(r(1), slot(1), nothing, first)
        call exchange(r(2), slot(2), first, second)
        call exchange(r(1), slot(1), second, nothing)
        rec(r(1))%on_host(slot(1)) = b(2)
        rec(r(2))%on_host(slot(2)) = b(1)
      end select
    end do
    call tell_of_changes()
  end subroutine change_structure

  subroutine tell_of_changes()
    integer :: first, i, r

    first = below(records)
    do i = 1, records
      r = 1 + mod(first + i, records)
      if (.not. (changed(r) .and. is_mirrored(r))) cycle
      call send(r, merge(updating, attaching, below(4) == 0))
    end do
  end subroutine tell_of_changes

  !> The call that follows is on the new allocation itself.
  subroutine reallocate_one(r, slot)
    integer, intent(in) :: r, slot
    type(cell), pointer :: x
    integer :: b, stat

    changed = .false.
    call allocate_slot(r, slot)
    x => record(r)
    b = rec(r)%on_host(slot)
    if (is_mirrored(r) .and. is_selected(r, slot) .and. all(rec(r)%on_device(3:) /= freed)) then
      if (rec(r)%on_device(slot) == freed) then
        call mirror_update_host(x, stat=stat)
        call expect(stat == 6, "a download is refused after a reallocation in record", r)
      end if
      if (below(2) == 0) then
        call mirror_copyin(buf(b)%data, async=queue)
        call enter_buffer(b, entering)
        changed(r) = .false.
      else
        call mirror_update_device(buf(b)%data, async=queue)
        call link_parents(b, updating)
        changed(r) = .false.
      end if
    end if
    call tell_of_changes()
  end subroutine reallocate_one

  !> The cells move to a new array, and their arrays with them.
  subroutine regrid()
    type(cell), allocatable :: fresh(:)
    integer :: i, r

    allocate (fresh(size(mesh%cells)))
    do i = 1, size(fresh)
      r = loose_records + i
      if (rec(r)%count > 0) call leave_record(r, .false., .true.)
      if (any(rec(r)%is_late) .or. any(buf%orphan_of == r)) return
    end do
    do i = 1, size(fresh)
      r = loose_records + i
      call move_alloc(mesh%cells(i)%a, fresh(i)%a)
      call move_alloc(mesh%cells(i)%b, fresh(i)%b)
      fresh(i)%k = mesh%cells(i)%k
      fresh(i)%p => mesh%cells(i)%p
      fresh(i)%q => mesh%cells(i)%q
      rec(r)%device = rec(r)%host
      rec(r)%staleness = in_step
    end do
    call move_alloc(fresh, mesh%cells)
    call mirror_attach(mesh, async=queue)
    ! The second call lets go of the old records.
    call mirror_attach(mesh, async=queue)
    call follow(loose_records + 1, records, attaching)
  end subroutine regrid

  !> Frees a root, which deletes its mirror.
  subroutine replace_record(r)
    integer, intent(in) :: r

    changed = .false.
    call free_slot(r, 1)
    call free_slot(r, 2)
    deallocate (loose(r)%it)
    call release_record(r, none)
    allocate (loose(r)%it)
    rec(r) = record_state()
    call tell_of_changes()
  end subroutine replace_record

  subroutine expect_on_device(b, seen)
    integer, intent(in) :: b
    integer(int64), intent(in) :: seen

    if (buf(b)%device == unknown) then
      call expect(seen /= 0, "the device has storage for buffer", b)
    else
      call expect(seen == encoded(buf(b)%device, size(buf(b)%data)), "the device has the values of buffer", b)
    end if
  end subroutine expect_on_device

  !> Reading the device waits for it, which would hide a missing wait if it were done at every step.
  subroutine compare(device_too)
    logical, intent(in) :: device_too
    type(cell), pointer :: x
    integer(int64) :: seen(0:slots)
    integer :: b, r, i

    do b = 1, most_buffers
      if (.not. associated(buf(b)%data)) cycle
      if (buf(b)%host == unknown) call write_on_host(b)
      call expect(all(buf(b)%data == [(buf(b)%host + i, i=0, size(buf(b)%data) - 1)]), "the host has the values of buffer", b)
      call expect(mirror_is_present(buf(b)%data) .eqv. is_present(b), "presence is right for buffer", b)
      if (device_too .and. is_present(b)) call expect_on_device(b, add_to_array(buf(b)%data, 0))
    end do
    do r = 1, records
      x => record(r)
      call expect(x%k == rec(r)%host, "the host has the scalar of record", r)
      call expect(mirror_is_present(x) .eqv. is_mirrored(r), "presence is right for record", r)
      if (.not. (device_too .and. is_mirrored(r))) cycle
      seen = read_on_device(x)
      call expect(seen(0) == rec(r)%device, "the device has the scalar of record", r)
      do i = 1, slots
        if (rec(r)%on_device(i) == 0) call expect(seen(i) == 0, "a link is null in record", r)
        if (rec(r)%on_device(i) > 0) call expect_on_device(rec(r)%on_device(i), seen(i))
      end do
    end do
  end subroutine compare
end module steps
