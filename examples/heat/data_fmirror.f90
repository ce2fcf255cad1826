!> The data layer with fmirror.
module heat_data_fmirror
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_update_device, mirror_update_host
  use heat_mesh, only: domain
  implicit none
  private
  public :: manage

contains

  subroutine manage(d, event)
    type(domain), intent(inout) :: d
    character(len=*), intent(in) :: event

    select case (event)
    case ("start")
      call mirror_copyin(d)
    case ("before halo")
      call mirror_update_host(d%slabs(1)%u%now(:, :, 1))
      call mirror_update_host(d%slabs(d%count)%u%now(:, :, d%slabs(d%count)%planes))
    case ("after halo")
      call mirror_update_device(d%slabs(1)%u%now(:, :, 0))
      call mirror_update_device(d%slabs(d%count)%u%now(:, :, d%slabs(d%count)%planes + 1))
    case ("after swap")
      call mirror_attach(d)
    case ("before refining")
      call mirror_update_host(d)
    case ("after refining")
      call mirror_update_device(d)
    case ("end")
      call mirror_copyout(d)
    case default
    end select
  end subroutine manage
end module heat_data_fmirror
