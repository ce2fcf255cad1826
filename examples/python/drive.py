import ctypes

import numpy

solver = ctypes.CDLL("./libsolver.so")


def call(routine, u):
    stat, message = ctypes.c_int(), ctypes.create_string_buffer(300)
    routine(u.size, u.ctypes, ctypes.byref(stat), message)
    if stat.value:
        raise RuntimeError(message.raw.decode().strip())


u = numpy.arange(4.0)
try:
    call(solver.fetch, u)  # too early
except RuntimeError as error:
    print("caught:", error)
call(solver.start, u)
solver.advance()
call(solver.fetch, u)
print(u)
