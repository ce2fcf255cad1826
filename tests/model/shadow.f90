!> What the manual says each side holds, kept in plain arrays. It makes no call of fmirror.
!>
!> A buffer is one allocation, or one column. It has a number of its own even if its address has been used before.
module shadow
  use, intrinsic :: iso_fortran_env, only: int64
  use world, only: loose_records, records, slots
  implicit none
  private
  public :: buffer_state, record_state, buf, rec, most_buffers, unknown, freed, stale_on_host, stale_on_device, in_step
  public :: entering, updating, attaching, creating
  public :: is_mirrored, is_selected, is_present, is_linked, follow, upload, download, end_orphans, sweep, release_record
  public :: release_buffer, forget_buffer, enter_buffer, link_parents

  integer, parameter :: most_buffers = 2 + 2*records + 1
  !> The value of storage that was never copied, and a device link whose target was freed.
  integer, parameter :: unknown = -1, freed = -1
  integer, parameter :: in_step = 0, stale_on_host = 1, stale_on_device = 2
  integer, parameter :: entering = 1, creating = 2, updating = 3, attaching = 4

  type :: buffer_state
    !> Null while the number is unused.
    integer(int64), pointer :: data(:) => null()
    !> The first element on each side; the others count up from it.
    integer(int64) :: host = 0, device = 0
    logical :: has_storage = .false., is_taken_up = .false.
    integer :: count = 0, orphan_of = 0, staleness = in_step
  end type buffer_state

  type :: record_state
    integer(int64) :: host = 0, device = 0
    integer :: count = 0, staleness = in_step
    !> The buffer of each slot on each side, or zero.
    integer :: on_host(slots) = 0, on_device(slots) = 0
    logical :: is_late(slots) = .false.
  end type record_state

  type(buffer_state) :: buf(most_buffers)
  type(record_state) :: rec(records)

contains

  logical function is_mirrored(r)
    integer, intent(in) :: r

    is_mirrored = r > loose_records .or. rec(r)%count > 0
  end function is_mirrored

  !> The mesh is mirrored with skip="cells%b".
  logical function is_selected(r, slot)
    integer, intent(in) :: r, slot

    is_selected = slot /= 2 .or. rec(r)%count > 0
  end function is_selected

  logical function is_linked(b, late_too)
    integer, intent(in) :: b
    logical, intent(in) :: late_too
    integer :: r

    is_linked = any([(any(rec(r)%on_device == b .and. (late_too .or. .not. rec(r)%is_late)), r=1, records)])
  end function is_linked

  logical function is_present(b)
    integer, intent(in) :: b

    is_present = buf(b)%count > 0 .or. buf(b)%is_taken_up .or. is_linked(b, .true.)
  end function is_present

  subroutine upload(b)
    integer, intent(in) :: b

    buf(b)%device = buf(b)%host
    buf(b)%staleness = in_step
  end subroutine upload

  !> A download takes an orphan up.
  subroutine download(b)
    integer, intent(in) :: b

    buf(b)%host = buf(b)%device
    buf(b)%staleness = in_step
    if (buf(b)%orphan_of /= 0) buf(b)%is_taken_up = .true.
  end subroutine download

  !> A buffer gains a count or a link.
  subroutine gain(b, how)
    integer, intent(in) :: b, how

    ! An orphan is never current data for a copyin.
    if (.not. buf(b)%has_storage .or. (how <= creating .and. .not. is_present(b))) then
      call upload(b)
      if (how == creating) buf(b)%device = unknown
      if (how == creating) buf(b)%staleness = stale_on_device
    end if
    buf(b)%has_storage = .true.
    buf(b)%orphan_of = 0
    buf(b)%is_taken_up = .false.
  end subroutine gain

  !> The device follows the host's structure in some records.
  subroutine follow(first, last, how)
    integer, intent(in) :: first, last, how
    integer :: before(slots, first:last), r, slot, b

    do r = first, last
      before(:, r) = rec(r)%on_device
      do slot = 1, slots
        b = rec(r)%on_host(slot)
        if (.not. is_selected(r, slot) .or. b == 0) cycle
        if (b /= before(slot, r)) call gain(b, how)
        if (how == updating) call upload(b)
        ! So that the next link to it finds it present.
        buf(b)%count = buf(b)%count + 1
      end do
    end do
    do r = first, last
      do slot = 1, slots
        if (.not. is_selected(r, slot)) cycle
        b = rec(r)%on_host(slot)
        if (b /= 0) buf(b)%count = buf(b)%count - 1
        rec(r)%on_device(slot) = b
        rec(r)%is_late(slot) = .false.
      end do
      call end_orphans(r)
    end do
    do r = first, merge(last, 0, how == attaching)
      do slot = 1, slots
        b = before(slot, r)
        if (b <= 0) cycle
        if (.not. is_present(b) .and. buf(b)%orphan_of == 0) buf(b)%orphan_of = r
      end do
    end do
    call sweep()
  end subroutine follow

  subroutine end_orphans(r)
    integer, intent(in) :: r

    where (buf%orphan_of == r .and. .not. buf%is_taken_up) buf%orphan_of = 0
  end subroutine end_orphans

  !> Frees what has no holder. The buffers in `returned` are copied back first.
  subroutine sweep(returned)
    integer, intent(in), optional :: returned(:)
    integer :: b

    do b = 1, most_buffers
      if (.not. buf(b)%has_storage .or. is_present(b) .or. buf(b)%orphan_of /= 0) cycle
      if (present(returned)) then
        if (any(returned == b)) buf(b)%host = buf(b)%device
      end if
      buf(b)%has_storage = .false.
    end do
  end subroutine sweep

  subroutine null_links(r, which)
    integer, intent(in) :: r
    logical, intent(in) :: which(slots)
    logical :: chosen(slots)

    chosen = which
    where (chosen) rec(r)%on_device = 0
    where (chosen) rec(r)%is_late = .false.
  end subroutine null_links

  !> A record loses its last count or, in the mesh, is released without having one.
  subroutine release_record(r, returned)
    integer, intent(in) :: r, returned(:)

    if (r <= loose_records) then
      where (buf%orphan_of == r) buf%is_taken_up = .false.
      call end_orphans(r)
    end if
    if (r > loose_records .and. rec(r)%count > 0) then
      call null_links(r, [.false., .not. rec(r)%is_late(2), .false., .false.])
    else
      call null_links(r, spread(.true., 1, slots))
    end if
    rec(r)%count = 0
    call sweep(returned)
  end subroutine release_record

  !> Sets the vacant links whose host components point at a buffer.
  subroutine link_parents(b, how)
    integer, intent(in) :: b, how
    integer :: r, slot

    call gain(b, how)
    if (is_linked(b, .false.)) return
    do r = 1, records
      do slot = 1, merge(slots, 0, is_mirrored(r))
        if (rec(r)%on_host(slot) /= b .or. rec(r)%on_device(slot) > 0) cycle
        if (how == updating .and. .not. is_selected(r, slot)) cycle
        rec(r)%on_device(slot) = b
        rec(r)%is_late(slot) = how /= updating
      end do
    end do
  end subroutine link_parents

  subroutine enter_buffer(b, how)
    integer, intent(in) :: b, how

    call link_parents(b, how)
    buf(b)%count = buf(b)%count + 1
  end subroutine enter_buffer

  !> A buffer loses its last count, or is released without having one.
  subroutine release_buffer(b, returned)
    integer, intent(in) :: b, returned(:)
    integer :: r

    do r = 1, records
      call null_links(r, rec(r)%on_device == b .and. (buf(b)%count == 0 .or. rec(r)%is_late))
    end do
    buf(b)%count = 0
    buf(b)%orphan_of = 0
    buf(b)%is_taken_up = .false.
    call sweep(returned)
  end subroutine release_buffer

  !> The host frees a buffer.
  subroutine forget_buffer(b)
    integer, intent(in) :: b
    integer :: r

    if (buf(b)%count > 0) call release_buffer(b, [integer ::])
    do r = 1, records
      where (rec(r)%on_host == b) rec(r)%on_host = 0
      where (rec(r)%on_device == b) rec(r)%on_device = freed
    end do
    buf(b) = buffer_state()
  end subroutine forget_buffer
end module shadow
