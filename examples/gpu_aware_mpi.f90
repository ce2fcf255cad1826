!> Two ranks swap a component. A GPU-aware MPI takes the device address; any other goes through the host.
program gpu_aware_mpi
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_deviceptr, mirror_update_device, mirror_update_host
  use mpi_f08, only: mpi_comm_rank, mpi_comm_world, mpi_finalize, mpi_init, mpi_real, mpi_sendrecv, mpi_status_ignore
  implicit none
  interface
    !> Open MPI's extension; MPICH has one of the same name.
    function is_gpu_aware() result(answer) bind(c, name="MPIX_Query_cuda_support")
      import :: c_int
      implicit none
      integer(c_int) :: answer
    end function is_gpu_aware
  end interface
  integer, parameter :: n = 100000
  type :: halo
    real, allocatable :: outgoing(:), incoming(:)
  end type halo
  type(halo), target :: x
  real, pointer, contiguous :: outgoing(:), incoming(:)
  integer :: rank, i

  call mpi_init()
  call mpi_comm_rank(mpi_comm_world, rank)
  allocate (x%outgoing(n), x%incoming(n), source=-1.0)
  call mirror_copyin(x)
  !$acc parallel loop present(x)
  do i = 1, n
    x%outgoing(i) = real(rank)
  end do

  if (is_gpu_aware() /= 0) then
    call c_f_pointer(mirror_deviceptr(x%outgoing), outgoing, [n])
    call c_f_pointer(mirror_deviceptr(x%incoming), incoming, [n])
  else
    call mirror_update_host(x%outgoing)
    outgoing => x%outgoing
    incoming => x%incoming
  end if
  call mpi_sendrecv(outgoing, n, mpi_real, 1 - rank, 0, incoming, n, mpi_real, 1 - rank, 0, mpi_comm_world, mpi_status_ignore)
  if (is_gpu_aware() == 0) call mirror_update_device(x%incoming)

  call mirror_copyout(x)
  print *, "rank", rank, "GPU-aware:", is_gpu_aware() /= 0
  if (any(nint(x%incoming) /= 1 - rank)) error stop "wrong"
  call mpi_finalize()
end program gpu_aware_mpi
