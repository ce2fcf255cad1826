!> gfortran before 15 does not tell the runtime of `declare target link`, so link_table.c has that and the kernel.
module link_table
  use, intrinsic :: iso_c_binding, only: c_double
  implicit none
  private
  public :: table, add_on_device

  real(c_double), bind(c) :: table(500)

  interface
    subroutine add_on_device(amount) bind(c)
      import :: c_double
      implicit none
      real(c_double), value, intent(in) :: amount
    end subroutine add_on_device
  end interface
end module link_table
