!> bench_physics hand|fmirror COLUMNS: the median time of a step of 41 kernels, which makes and ends three work objects.
!> Only the data layer differs between the two ways, and both must print the same sum.
program physics
  use fmirror, only: mirror_copyin, mirror_create, mirror_delete, mirror_update_device, mirror_update_host
  use radiation, only: absorb, add_optics, atmosphere, clear, emit, fluxes, layers, optics, points, rescale, sources, transport
  use shapes, only: dp, median, now
  implicit none
  integer, parameter :: steps = 51, passes = 6
  type(atmosphere) :: air
  type(fluxes) :: flux
  character(len=10) :: way, word
  real(dp) :: times(steps), start, total
  integer :: columns, step, i
  logical :: by_hand

  call get_command_argument(1, way)
  call get_command_argument(2, word)
  if (way /= "hand" .and. way /= "fmirror") error stop "usage: bench_physics hand|fmirror COLUMNS"
  read (word, *) columns
  by_hand = way == "hand"
  air%columns = columns
  flux%columns = columns
  allocate (air%pressure(columns, layers), air%temperature(columns, layers), air%vapour(columns, layers), source=1.0_dp)
  allocate (flux%up(columns, layers), flux%down(columns, layers), source=0.0_dp)
  air%table = reshape([(1.0_dp/i, i=1, layers*points)], [layers, points])
  if (by_hand) then
    !$acc enter data copyin(air, flux)
    !$acc enter data copyin(air%pressure, air%temperature, air%vapour, air%table) create(flux%up, flux%down)
  else
    call mirror_copyin(air)
    call mirror_create(flux)
  end if

  total = 0
  do step = 1, steps
    air%temperature(:, :) = 250 + step
    start = now()
    call take_step(air, flux)
    times(step) = 1000*(now() - start)
    total = total + sum(flux%up) + flux%down(1, 1)
  end do
  print "(a, i6, a, f9.3, a, es23.15)", way, columns, " columns:", median(times), " ms a step; sum", total

contains

  subroutine take_step(air, flux)
    type(atmosphere), intent(inout) :: air
    type(fluxes), intent(inout) :: flux
    type(optics) :: gas, cloud
    type(sources) :: source
    real(dp), allocatable :: work(:, :)
    real(dp) :: weights(points)
    integer :: pass

    gas%columns = columns
    cloud%columns = columns
    allocate (gas%depth(columns, layers, points), source%surface(columns, points), work(columns, layers))
    allocate (gas%albedo, gas%asymmetry, cloud%depth, cloud%albedo, cloud%asymmetry, source%layer, mold=gas%depth)
    if (by_hand) then
      call push(air%pressure, air%temperature, air%vapour)
      !$acc enter data copyin(gas, cloud, source)
      !$acc enter data create(gas%depth, gas%albedo, gas%asymmetry, cloud%depth, cloud%albedo, cloud%asymmetry)
      !$acc enter data create(source%layer, source%surface)
    else
      call mirror_update_device(air, only="pressure, temperature, vapour")
      call mirror_create(gas)
      call mirror_create(cloud)
      call mirror_create(source)
    end if

    ! These directives on plain arrays stay in both ways.
    !$acc data create(work)
    call clear(flux)
    call emit(air, source)
    call absorb(air, gas, 1.0_dp)
    do pass = 1, passes
      weights = 1.0_dp/pass
      !$acc enter data copyin(weights)
      call absorb(air, cloud, 0.1_dp*pass)
      call rescale(cloud%depth, cloud%albedo, cloud%asymmetry, weights)
      call add_optics(gas, cloud)
      call rescale(gas%depth, gas%albedo, gas%asymmetry, weights)
      call transport(gas, source, work, flux)
      !$acc exit data delete(weights)
    end do
    call transport(cloud, source, work, flux)
    !$acc end data

    if (by_hand) then
      call pull(flux%up, flux%down)
      !$acc exit data delete(gas%depth, gas%albedo, gas%asymmetry, cloud%depth, cloud%albedo, cloud%asymmetry)
      !$acc exit data delete(source%layer, source%surface)
      !$acc exit data delete(gas, cloud, source) finalize
    else
      call mirror_update_host(flux)
      call mirror_delete(gas)
      call mirror_delete(cloud)
      call mirror_delete(source)
    end if
  end subroutine take_step

  !> A directive that named the components would also write their links.
  subroutine push(first, second, third)
    real(dp), intent(in) :: first(columns, layers), second(columns, layers), third(columns, layers)

    !$acc update device(first, second, third)
  end subroutine push

  subroutine pull(first, second)
    real(dp), intent(inout) :: first(columns, layers), second(columns, layers)

    !$acc update self(first, second)
  end subroutine pull
end program physics
