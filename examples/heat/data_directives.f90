!> The data layer with hand-written directives.
module heat_data_directives
  use heat_mesh, only: domain, dp
  implicit none
  private
  public :: manage

contains

  subroutine manage(d, event)
    type(domain), intent(inout) :: d
    character(len=*), intent(in) :: event
    integer :: b

    select case (event)
    case ("start", "after refining")
      !$acc enter data copyin(d)
      !$acc enter data copyin(d%slabs)
      do b = 1, d%count
        !$acc enter data copyin(d%slabs(b)%u%now)
        !$acc enter data copyin(d%slabs(b)%u%next)
      end do
    case ("before halo")
      call plane_to_host(d%slabs(1)%u%now(:, :, 1))
      call plane_to_host(d%slabs(d%count)%u%now(:, :, d%slabs(d%count)%planes))
    case ("after halo")
      call plane_to_device(d%slabs(1)%u%now(:, :, 0))
      call plane_to_device(d%slabs(d%count)%u%now(:, :, d%slabs(d%count)%planes + 1))
    case ("before swap")
      do b = 1, d%count
        !$acc exit data detach(d%slabs(b)%u%now)
        !$acc exit data detach(d%slabs(b)%u%next)
      end do
    case ("after swap")
      do b = 1, d%count
        !$acc enter data attach(d%slabs(b)%u%now)
        !$acc enter data attach(d%slabs(b)%u%next)
      end do
    case ("before refining", "end")
      do b = 1, d%count
        !$acc exit data copyout(d%slabs(b)%u%now) finalize
        !$acc exit data delete(d%slabs(b)%u%next) finalize
      end do
      !$acc exit data delete(d%slabs) finalize
      !$acc exit data delete(d) finalize
    case default
    end select
  end subroutine manage

  ! A directive that names the component itself would damage its link.
  subroutine plane_to_host(plane)
    real(dp), intent(inout) :: plane(:, :)

    !$acc update self(plane)
  end subroutine plane_to_host

  subroutine plane_to_device(plane)
    real(dp), intent(in) :: plane(:, :)

    !$acc update device(plane)
  end subroutine plane_to_device
end module heat_data_directives
