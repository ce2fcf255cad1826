!> Two MPI ranks each advance a mesh on the device, and swap them halfway, as a load balancer might.
!> The meshes differ in their equations of state and in their patches, and each must end as on the CPU.
program migrate
  use, intrinsic :: iso_fortran_env, only: int8
  use amr_mesh, only: dp, build, connect, isothermal, mesh, release, stiffened
  use amr_solver, only: run_until, to_device
  use fmirror, only: mirror_attach, mirror_pack, mirror_scope, mirror_unpack, mirror_update_host
  use mpi_f08, only: mpi_byte, mpi_comm_rank, mpi_comm_size, mpi_comm_world, mpi_finalize, mpi_init, mpi_integer, &
                     mpi_sendrecv, mpi_status_ignore
  implicit none
  type(mesh) :: m, twin
  type(mirror_scope) :: s
  integer(int8), allocatable :: sent(:), received(:)
  integer :: rank, ranks, other, length, b

  call mpi_init()
  call mpi_comm_rank(mpi_comm_world, rank)
  call mpi_comm_size(mpi_comm_world, ranks)
  if (ranks /= 2) error stop "run it on two ranks"
  other = 1 - rank
  call start(m, rank)
  call to_device(m, s)
  call run_until(m, 15 + 20*rank, on_device=.true.)

  call mirror_pack(m, sent)
  call mpi_sendrecv(size(sent), 1, mpi_integer, other, 0, length, 1, mpi_integer, other, 0, mpi_comm_world, mpi_status_ignore)
  allocate (received(length))
  call mpi_sendrecv(sent, size(sent), mpi_byte, other, 1, received, length, mpi_byte, other, 1, mpi_comm_world, mpi_status_ignore)
  ! An unpack frees no pointer's target, and leaves `attach` pointers as they are.
  call release(m)
  call mirror_unpack(m, received)
  call connect(m)
  call mirror_attach(m)

  call run_until(m, 60, on_device=.true.)
  call mirror_update_host(m)
  call start(twin, other)
  call run_until(twin, 60, on_device=.false.)
  if (size(m%patches) /= size(twin%patches)) error stop "the patches differ"
  do b = 1, size(m%patches)
    if (.not. all(abs(m%patches(b)%it%density - twin%patches(b)%it%density) < 1.0e-11_dp)) error stop "the densities differ"
  end do
  if (.not. all(abs(m%particles%distance - twin%particles%distance) < 1.0e-11_dp)) error stop "the particles differ"
  print "(a, i0, a)", "rank ", rank, " has finished the other's mesh"
  call s%close()
  call release(m)
  call release(twin)
  call mpi_finalize()

contains

  subroutine start(m, rank)
    type(mesh), intent(out) :: m
    integer, intent(in) :: rank
    type(isothermal) :: gas
    type(stiffened) :: liquid

    if (rank == 0) call build(m, gas)
    if (rank == 1) call build(m, liquid)
  end subroutine start
end program migrate
