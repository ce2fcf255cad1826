!> Keeps device copies of Fortran objects, however deeply their components nest. See docs/fortran.md.
module fmirror
  ! The specific procedures share a file with this module, and fpm compiles only the files of modules that are used.
  use fmirror_capture, only:
  use fmirror_calls, only: mirror_copyin, mirror_create, mirror_update_device, mirror_update_host, mirror_attach, &
                           mirror_copyout, mirror_delete, mirror_memcpy, mirror_sync_device, mirror_sync_host, &
                           mirror_is_present, mirror_deviceptr, mirror_check, mirror_report, &
                           mirror_register, mirror_component, mirror_pack, mirror_unpack, mirror_save, mirror_load
  use fmirror_device_only, only: mirror_allocate, mirror_deallocate
  use fmirror_devices, only: mirror_wait, mirror_set_device, mirror_device_name, mirror_statistics, mirror_totals
  use fmirror_constants, only: mirror_all, mirror_root, mirror_valid, mirror_inner, mirror_read, mirror_write, mirror_readwrite
  use fmirror_support, only: mirror_scope
  implicit none
  private

  public :: mirror_copyin, mirror_create, mirror_copyout, mirror_delete
  public :: mirror_update_device, mirror_update_host, mirror_attach, mirror_sync_device, mirror_sync_host
  public :: mirror_memcpy, mirror_allocate, mirror_deallocate
  public :: mirror_is_present, mirror_deviceptr, mirror_wait, mirror_set_device
  public :: mirror_check, mirror_report, mirror_device_name, mirror_statistics, mirror_totals
  public :: mirror_pack, mirror_unpack, mirror_save, mirror_load
  public :: mirror_register, mirror_component, mirror_scope
  public :: mirror_all, mirror_root, mirror_valid, mirror_inner, mirror_read, mirror_write, mirror_readwrite
end module fmirror
