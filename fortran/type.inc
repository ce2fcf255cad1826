! For one type and rank: mirror_allocate and mirror_deallocate, or one case of the assignment that stands in for mirror_memcpy.
#define ALLOCATOR JOIN(v2_allocate,_,TYPE_NAME,_,RANK)
#define DEALLOCATOR JOIN(v2_deallocate,_,TYPE_NAME,_,RANK)
#ifndef ALLOCATIONS
  type is (TYPE_SPEC)
    select type (src)
    type is (TYPE_SPEC)
      dst = (src)
      outcome = succeeded
    end select
#elif !defined(BODIES)
interface mirror_allocate
  module procedure ALLOCATOR
end interface mirror_allocate
interface mirror_deallocate
  module procedure DEALLOCATOR
end interface mirror_deallocate
#else
recursive subroutine ALLOCATOR(p, ubounds, lbounds, stat, errmsg)
  TYPE_SPEC, pointer, intent(inout) :: p DIMS
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(RANK), u(RANK)
  integer(c_int32_t) :: status
#ifdef FMIRROR_NO_LIBRARY

  status = -1
  if (take_bounds(ubounds, lbounds, l, u)) then
    allocate (p(BOUNDS), stat=status)
  end if
  call finish(merge(succeeded, merge(bad_bounds, no_room, status < 0), status == 0), stat, errmsg)
#else
  TYPE_SPEC, pointer :: flat(:)
  TYPE_SPEC :: element
  type(c_ptr) :: address

  status = fmirror_fortran_check_bounds()
  if (status == 0) status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(BOUNDS) => flat
#endif
end subroutine ALLOCATOR

recursive subroutine DEALLOCATOR(p, stat, errmsg)
  TYPE_SPEC, pointer, intent(inout) :: p DIMS
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
#ifdef FMIRROR_NO_LIBRARY

  call finish(merge(succeeded, null_pointer, associated(p)), stat, errmsg)
  if (associated(p)) deallocate (p)
#else
  TYPE_SPEC :: element
  type(c_ptr) :: address
  integer(int64) :: l(RANK)
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) then
    l = lbound(p, kind=int64)
    address = c_loc(p FIRST)
  end if
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
#endif
end subroutine DEALLOCATOR
#endif
#undef ALLOCATOR
#undef DEALLOCATOR
#undef TYPE_SPEC
#undef TYPE_NAME
