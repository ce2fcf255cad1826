! Looks x up. Inner loops do that, so it takes a shorter way than the other calls.
  type(c_ptr) :: address
  integer(c_int32_t) :: found, status

  status = probed()
  if (status == 0) call JOIN3(fmirror_,locate,RANK)(address, found, status, x)
  if (status /= 0) call finish(status)
