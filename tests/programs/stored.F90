!> stored save|load FILE: writes the specimen, or checks that a file holds it.
program stored
  use fmirror, only: mirror_load, mirror_save
  use specimens, only: specimen, check_specimen, fill_specimen, release_specimen
  implicit none
  type(specimen), allocatable, target :: x
  character(len=500) :: verb, file

  call get_command_argument(1, verb)
  call get_command_argument(2, file)
  allocate (x)
  if (verb == "save") then
    call fill_specimen(x, 5)
    call mirror_save(x, file)
  else
#ifdef __INTEL_COMPILER
    ! Its dynamic types are known only from components that have them.
    call fill_specimen(x, 3)
    call release_specimen(x)
#endif
    call mirror_load(x, file)
  end if
  call check_specimen(x, 5)
  call release_specimen(x)
  deallocate (x)
end program stored
