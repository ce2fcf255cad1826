!> heat ACROSS SLABS_PER_RANK STEPS: solves the 3-D heat equation with each data layer, and compares the two.
program heat
  use, intrinsic :: iso_fortran_env, only: int64
  use heat_data_directives, only: by_hand => manage
  use heat_data_fmirror, only: with_fmirror => manage
  use heat_mesh, only: build_domain, domain, dp, exact, pi
  use heat_solver, only: solve
  use mpi_f08, only: mpi_comm_rank, mpi_comm_size, mpi_comm_world, mpi_finalize, mpi_init, mpi_wtime
  implicit none
  type(domain) :: d(2)
  character(len=10), parameter :: names(2) = ["directives", "fmirror   "]
  character(len=20) :: argument
  real(dp) :: time, managing, start, error, change
  integer :: sizes(3), rank, ranks, layer, b, i, j, k

  call mpi_init()
  call mpi_comm_rank(mpi_comm_world, rank)
  call mpi_comm_size(mpi_comm_world, ranks)
  if (command_argument_count() /= 3) error stop "usage: heat ACROSS SLABS_PER_RANK STEPS"
  do i = 1, 3
    call get_command_argument(i, argument)
    read (argument, *) sizes(i)
  end do

  ! Neither layer is charged for starting the device.
  !$acc parallel num_gangs(1) copy(rank)
  rank = max(rank, 0)
  !$acc end parallel
  do layer = 1, 2
    call build_domain(d(layer), sizes(1), sizes(2), rank, ranks)
    start = mpi_wtime()
    if (layer == 1) call solve(d(layer), sizes(3), by_hand, time, managing)
    if (layer == 2) call solve(d(layer), sizes(3), with_fmirror, time, managing)
    if (rank == 0) print "(a, f8.3, a, f8.3, a)", names(layer), mpi_wtime() - start, " s, of which data:", managing, " s"
  end do

  error = 0
  do b = 1, d(1)%count
    do k = 1, d(1)%slabs(b)%planes
      do j = 1, d(1)%across
        do i = 1, d(1)%across
          associate (first => d(1)%slabs(b)%u%now(i, j, k), second => d(2)%slabs(b)%u%now(i, j, k))
            if (transfer(first, 0_int64) /= transfer(second, 0_int64)) error stop "the two layers disagree"
            error = max(error, abs(second - exact(d(1), i, j, d(1)%slabs(b)%below + k, time)))
          end associate
        end do
      end do
    end do
  end do
  change = 1 - exp(-3*pi**2*time)
  if (rank == 0) print "(a, es9.2, a, es9.2)", "bit for bit equal; error", error, " in a change of", change
  if (.not. error < 0.02_dp*change) error stop "the result is not the analytic solution"
  call mpi_finalize()
end program heat
