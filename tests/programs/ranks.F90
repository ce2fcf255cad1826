!> Under MPI: each rank gets the device of its node-local rank, and mirrors remember their device.
!> The argument is the number of devices.
program ranks
  use checks, only: check, dp
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_device_name, mirror_memcpy, mirror_set_device
  use mpi_f08, only: mpi_allreduce, mpi_comm_rank, mpi_comm_world, mpi_double_precision, mpi_finalize, mpi_init, mpi_sum
  implicit none

  type :: holder
    integer :: k = 0
    real(dp), allocatable :: f(:)
  end type holder

  type(holder) :: x, y
  character(len=100) :: name
  character(len=1) :: devices
  real(dp) :: total
  integer :: rank, own, other

  call mpi_init()
  call mpi_comm_rank(mpi_comm_world, rank)
  call get_command_argument(1, devices)
  own = merge(rank, 0, devices == "2")
  other = merge(1 - rank, 0, devices == "2")
#ifdef _OPENACC
  block
    use openacc, only: acc_device_nvidia, acc_set_device_num
    ! With a runtime, its choice counts and the rank does not.
    call acc_set_device_num(other, acc_device_nvidia)
    other = own
    own = merge(1 - rank, 0, devices == "2")
  end block
#endif
  call mirror_device_name(name)
  call check(name(1:6) == "cuda "//achar(iachar("0") + own), name)

  x%k = 5
  allocate (x%f(100000), source=rank + 1.0_dp)
  allocate (y%f(100000), source=0.0_dp)
  call mirror_copyin(x)
  x%f(:) = 0
  call mirror_set_device(other)
  call mirror_device_name(name)
  call check(name(1:6) == "cuda "//achar(iachar("0") + other), name)
  call mirror_copyin(y)
  call mirror_memcpy(y, x)
  call mirror_memcpy(x%f(1:9:2), y%f(5:1:-1))
  !$acc data copyin(total)
  call mirror_delete(x)
  !$acc end data
  call mirror_copyout(y)
  call mpi_allreduce(y%f(100000), total, 1, mpi_double_precision, mpi_sum, mpi_comm_world)
  call check(nint(total) == 3 .and. y%k == 5, "objects are copied between devices")
  call mpi_finalize()
end program ranks
