!> Kernels ask for the dynamic type of components and of roots.
module dispatch_types
  use checks, only: dp
  implicit none
  private

  type, abstract, public :: law
    real(dp) :: c = 1
  contains
    procedure :: scaled
  end type law

  type, extends(law), public :: linear
    real(dp) :: slope = 2
  contains
    procedure :: scaled => scaled_by_slope
  end type linear

  type, extends(linear), public :: cubic
    real(dp) :: more(3) = 3
  end type cubic

  type, extends(law), public :: flat
    real(dp) :: level = 4
  end type flat

  type, public :: scheme
    class(law), allocatable :: first, second, many(:)
    class(*), allocatable :: anything
  end type scheme

  !> ifx describes only the types that variables have.
  type(cubic), public :: a_cubic
  type(flat), public :: a_flat

contains

  function scaled(self) result(number)
#if defined(INDIRECT_CALLS)
    !$omp declare target enter(scaled) indirect
#endif
    class(law), intent(in) :: self
    real(dp) :: number

    number = self%c
  end function scaled

  function scaled_by_slope(self) result(number)
#if defined(INDIRECT_CALLS)
    !$omp declare target enter(scaled_by_slope) indirect
#endif
    class(linear), intent(in) :: self
    real(dp) :: number

    number = self%c*self%slope
  end function scaled_by_slope
end module dispatch_types

module test_dispatch
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_loc
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal
  use dispatch_types, only: cubic, flat, law, linear, scheme
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_update_device, &
                     mirror_update_host
  implicit none
  private
  public :: run_dispatch

  !> With -g, ifx crashes on same_type_as and extends_type_of in a region.
#if defined(__INTEL_COMPILER)
  integer, parameter :: inquiries = 0
#else
  integer, parameter :: inquiries = 1
#endif

contains

  subroutine run_dispatch()
    call components()
    call roots()
#if !defined(REAL_GPU)
    call no_host_address()
#endif
  end subroutine run_dispatch

  subroutine components()
    type(scheme), target :: x
    integer :: differences

    allocate (linear :: x%first)
    allocate (cubic :: x%second, x%many(3))
    allocate (flat :: x%anything)
    x%many(3)%c = 7
    call mirror_copyin(x)
    x%many(3)%c = 0
    call check_equal(exact_type(x), 42.0_dp, "type is")
    call check_equal(third(x), 7.0_dp, "an element of a polymorphic array")
#if !(defined(REAL_GPU) && defined(__flang__))
    call check_equal(relations(x), 1000.0_dp + 101*inquiries, "class is, same_type_as and extends_type_of")
#endif
#if defined(INDIRECT_CALLS)
    call check_equal(bound(x), 2.0_dp, "a type-bound call")
#endif
    call mirror_update_host(x)
    call check(nint(x%first%scaled()) == 2 .and. same_type_as(x%second, x%many), "a download leaves the host's types alone")
    deallocate (x%first, x%second)
    allocate (flat :: x%first, x%second)
    call mirror_update_device(x)
    call check_equal(exact_type(x), 44.0_dp, "a reallocation to another type of the same size")
#if !(defined(REAL_GPU) && defined(__flang__))
    call check_equal(relations(x), 110.0_dp*inquiries, "changes the relations")
#endif
#if defined(INDIRECT_CALLS)
    call check_equal(bound(x), 1.0_dp, "and the procedure")
#endif
    call mirror_check(x, differences)
    call mirror_copyout(x)
    call check(differences == 0 .and. nint(x%first%scaled()) == 1, "type words are no difference")
  end subroutine components

#if defined(__INTEL_COMPILER)
  !> In a region itself, ifx maps the temporaries of a select type before they are defined.
  function value_of(object) result(found)
    !$omp declare target
    class(*), intent(in) :: object
    real(dp) :: found

    found = 0
    select type (object)
    type is (linear)
      found = object%slope
    type is (flat)
      found = object%level
    class is (linear)
      found = -1
    end select
  end function value_of
#endif

  function exact_type(x) result(found)
    type(scheme), intent(in) :: x
    real(dp) :: found

    found = 0
    !$acc parallel num_gangs(1) default(present) copy(found)
    !$omp target map(tofrom: found)
#if defined(__INTEL_COMPILER)
    found = value_of(x%first) + 10*value_of(x%anything)
#else
    select type (first => x%first)
    type is (linear)
      found = first%slope
    type is (flat)
      found = first%level
    class default
      found = -1
    end select
    select type (anything => x%anything)
    type is (flat)
      found = found + 10*anything%level
    end select
#endif
    !$omp end target
    !$acc end parallel
  end function exact_type

  function third(x) result(found)
    type(scheme), intent(in) :: x
    real(dp) :: found

    found = 0
    !$acc parallel num_gangs(1) present(x) copy(found)
    !$omp target map(tofrom: found)
    found = x%many(3)%c
    !$omp end target
    !$acc end parallel
  end function third

#if !(defined(REAL_GPU) && defined(__flang__))
  function relations(x) result(found)
    type(scheme), intent(in) :: x
    real(dp) :: found

    found = 0
    !$acc parallel num_gangs(1) present(x) copy(found)
    !$omp target map(tofrom: found)
#if defined(__INTEL_COMPILER)
    if (value_of(x%second) < 0) found = 1000
#else
    select type (second => x%second)
    class is (linear)
      found = 1000
    end select
    if (extends_type_of(x%second, x%first)) found = found + 100
    if (same_type_as(x%first, x%second)) found = found + 10
    if (same_type_as(x%second, x%many)) found = found + 1
#endif
    !$omp end target
    !$acc end parallel
  end function relations
#endif

#if defined(INDIRECT_CALLS)
  function bound(x) result(found)
    type(scheme), intent(in) :: x
    real(dp) :: found

    found = 0
    !$omp target map(tofrom: found)
    found = x%first%scaled()
    !$omp end target
  end function bound
#endif

  subroutine roots()
    class(law), allocatable, target :: one, many(:)

    allocate (linear :: one)
    allocate (cubic :: many(4))
    many(2)%c = 5
    call mirror_copyin(one)
    call mirror_copyin(many)
    many(2)%c = 0
    call check_equal(of_root(one), 22.0_dp, "a class root, with a clause and without")
    call check_equal(of_array(many), 5.0_dp, "a polymorphic array as a root")
    call mirror_delete(one)
    deallocate (one)
    allocate (flat :: one)
    call mirror_copyin(one)
    call check_equal(of_root(one), 44.0_dp, "a root of another type")
    call mirror_delete(one)
    call mirror_delete(many)
  end subroutine roots

  function of_root(root) result(found)
    class(law), intent(in) :: root
    real(dp) :: found

    found = 0
#if defined(__INTEL_COMPILER)
    !$omp target map(to: root) map(tofrom: found)
    found = 11*value_of(root)
    !$omp end target
#else
    !$acc parallel num_gangs(1) present(root) copy(found)
    !$omp target map(to: root) map(tofrom: found)
    select type (root)
    type is (linear)
      found = root%slope
    type is (flat)
      found = root%level
    end select
    !$omp end target
    !$acc end parallel
    !$acc parallel num_gangs(1) copy(found)
    !$omp target map(tofrom: found)
    select type (root)
    type is (linear)
      found = found + 10*root%slope
    type is (flat)
      found = found + 10*root%level
    end select
    !$omp end target
    !$acc end parallel
#endif
  end function of_root

  function of_array(many) result(found)
    class(law), intent(in) :: many(:)
    real(dp) :: found

    found = 0
    !$acc parallel num_gangs(1) copy(found)
    !$omp target map(tofrom: found)
    found = many(2)%c
    !$omp end target
    !$acc end parallel
  end function of_array

#if !defined(REAL_GPU)
  !> Without a GPU a kernel could read the host's tables, so this looks at the device's bytes.
  subroutine no_host_address()
    use, intrinsic :: iso_c_binding, only: c_ptr
    type(scheme), target :: x
    integer(int64), pointer :: host(:), device(:), host_table(:), table(:)
    type(c_ptr) :: address
#if defined(__GFORTRAN__)
    integer, parameter :: type_word = 2, first_address = 3, words = 8
#elif defined(__flang__)
    integer, parameter :: type_word = 4, first_address = 1, words = 1
#else
    integer, parameter :: type_word = 7, first_address = 1, words = 2
#endif

    allocate (cubic :: x%first)
    call mirror_copyin(x)
    call c_f_pointer(c_loc(x), host, [type_word])
    call c_f_pointer(mirror_deviceptr(x), device, [type_word])
    call check(device(type_word) /= 0 .and. device(type_word) /= host(type_word), "the type word is the device's")
    call c_f_pointer(transfer(host(type_word), address), host_table, [words])
    call c_f_pointer(transfer(device(type_word), address), table, [words])
    call check(all(table(first_address:) /= host_table(first_address:) .or. table(first_address:) == 0), "and so is its table")
    call mirror_delete(x)
  end subroutine no_host_address
#endif
end module test_dispatch
