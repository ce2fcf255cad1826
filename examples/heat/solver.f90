!> The time loop. It tells a data layer of each event that concerns the device.
module heat_solver
  use heat_kernels, only: advance, fill_inner_ghosts
  use heat_mesh, only: domain, dp, new_levels, slab
  use mpi_f08, only: mpi_comm_rank, mpi_comm_size, mpi_comm_world, mpi_double_precision, mpi_proc_null, mpi_sendrecv, &
                     mpi_status_ignore, mpi_wtime
  implicit none
  private
  public :: solve

  abstract interface
    subroutine data_layer(d, event)
      import :: domain
      implicit none
      type(domain), intent(inout) :: d
      character(len=*), intent(in) :: event
    end subroutine data_layer
  end interface

contains

  !> Takes `steps` steps, refines, and takes as many again. `managing` is the data layer's share of the seconds.
  subroutine solve(d, steps, manage, time, managing)
    type(domain), intent(inout) :: d
    integer, intent(in) :: steps
    procedure(data_layer) :: manage
    real(dp), intent(out) :: time, managing
    real(dp), pointer, contiguous :: spare(:, :, :)
    real(dp) :: dt
    integer :: step, b

    time = 0
    managing = 0
    call tell("start")
    do step = 1, 2*steps
      call tell("before halo")
      call exchange_halos(d)
      call tell("after halo")
      call fill_inner_ghosts(d)
      if (step == steps + 1) then
        call tell("before refining")
        call refine(d)
        call tell("after refining")
        cycle
      end if
      dt = 0.4_dp/(2*(d%across + 1)**2 + real(d%along + 1, dp)**2)
      call advance(d, dt)
      time = time + dt
      call tell("before swap")
      do b = 1, d%count
        spare => d%slabs(b)%u%now
        d%slabs(b)%u%now => d%slabs(b)%u%next
        d%slabs(b)%u%next => spare
      end do
      call tell("after swap")
    end do
    call tell("end")
  contains
    subroutine tell(event)
      character(len=*), intent(in) :: event

      managing = managing - mpi_wtime()
      call manage(d, event)
      managing = managing + mpi_wtime()
    end subroutine tell
  end subroutine solve

  subroutine exchange_halos(d)
    type(domain), intent(inout) :: d
    integer :: rank, ranks, down, up, points, top

    call mpi_comm_rank(mpi_comm_world, rank)
    call mpi_comm_size(mpi_comm_world, ranks)
    down = merge(rank - 1, mpi_proc_null, rank > 0)
    up = merge(rank + 1, mpi_proc_null, rank < ranks - 1)
    points = (d%across + 2)**2
    top = d%slabs(d%count)%planes
    ! At a wall nothing arrives, and the ghost plane stays zero.
    if (down == mpi_proc_null) d%slabs(1)%u%now(:, :, 0) = 0
    if (up == mpi_proc_null) d%slabs(d%count)%u%now(:, :, top + 1) = 0
    call mpi_sendrecv(d%slabs(1)%u%now(0, 0, 1), points, mpi_double_precision, down, 0, &
                      d%slabs(d%count)%u%now(0, 0, top + 1), points, mpi_double_precision, up, 0, &
                      mpi_comm_world, mpi_status_ignore)
    call mpi_sendrecv(d%slabs(d%count)%u%now(0, 0, top), points, mpi_double_precision, up, 1, &
                      d%slabs(1)%u%now(0, 0, 0), points, mpi_double_precision, down, 1, &
                      mpi_comm_world, mpi_status_ignore)
  end subroutine exchange_halos

  !> Halves the spacing along z: every slab gets new, larger arrays.
  subroutine refine(d)
    type(domain), intent(inout) :: d
    type(slab) :: fine
    integer :: b, k

    do b = 1, d%count
      associate (coarse => d%slabs(b))
        fine%below = 2*coarse%below
        fine%planes = 2*coarse%planes + merge(1, 0, coarse%below + coarse%planes == d%along)
        call new_levels(fine, d%across)
        do k = 1, fine%planes
          fine%u%now(:, :, k) = (coarse%u%now(:, :, k/2) + coarse%u%now(:, :, (k + 1)/2))/2
        end do
        deallocate (coarse%u%now, coarse%u%next)
      end associate
      d%slabs(b) = fine
    end do
    d%along = 2*d%along + 1
  end subroutine refine
end module heat_solver
