// Fortran's arrays and descriptors, seen from C++17. Indices, bounds and dimensions are Fortran's.
#ifndef FMIRROR_VIEWS
#define FMIRROR_VIEWS
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#if defined(__CUDACC__) || defined(__HIPCC__)
#define FMIRROR_ANYWHERE __host__ __device__
#else
#define FMIRROR_ANYWHERE
#endif

// Weak, for a program that is built with fmirror off.
extern "C" __attribute__((weak, visibility("default"))) void fmirror_header_outline(const char *file, const char *outline);

namespace fmirror {

using index = std::int64_t;

// Tells the library at start-up what this header takes a type to be, so that it can warn if the program disagrees.
inline bool announce(const char *file, const char *outline) {
    if (fmirror_header_outline) fmirror_header_outline(file, outline);
    return true;
}

// The bytes of something that C++ cannot express.
template <std::size_t Bytes> struct opaque { unsigned char bytes[Bytes]; };

template <class Real> struct complex { Real re, im; };

template <class Integer, int True> struct logical {
    Integer bits;
    FMIRROR_ANYWHERE operator bool() const { return bits & 1; }
    FMIRROR_ANYWHERE logical &operator=(bool value) { return bits = value ? True : 0, *this; }
};

#ifdef FMIRROR_CHECK_BOUNDS
FMIRROR_ANYWHERE inline void stop() {
#if defined(__CUDA_ARCH__)
    __trap();
#elif defined(__HIP_DEVICE_COMPILE__)
    abort();
#else
    fflush(stdout);
    abort();
#endif
}

FMIRROR_ANYWHERE inline void check_index(index i, int dimension, index lower, index upper) {
    if (lower <= i && i <= upper) return;
    printf("fmirror: index %lld of dimension %d is outside the bounds %lld:%lld\n", (long long)i, dimension, (long long)lower, (long long)upper);
    stop();
}

FMIRROR_ANYWHERE inline void check_target(bool has_one) {
    if (has_one) return;
    printf("fmirror: the component is unallocated or null on the device; allocate it, and call mirror_update_device\n");
    stop();
}
#else
FMIRROR_ANYWHERE inline void check_index(index, int, index, index) {}
FMIRROR_ANYWHERE inline void check_target(bool) {}
#endif

template <class Letter, index Length> struct string {
    Letter letters[Length];
    FMIRROR_ANYWHERE index len() const { return Length; }
    FMIRROR_ANYWHERE Letter &operator()(index i) { return check_index(i, 1, 1, Length), letters[i - 1]; }
    FMIRROR_ANYWHERE const Letter &operator()(index i) const { return check_index(i, 1, 1, Length), letters[i - 1]; }
};

// A string of deferred length.
template <class Letter> struct text {
    Letter *letters;
    index length;
    FMIRROR_ANYWHERE index len() const { return length; }
    FMIRROR_ANYWHERE Letter &operator()(index i) const { return check_index(i, 1, 1, length), letters[i - 1]; }
};

template <index Lower, index Upper> struct bounds { static constexpr index lower = Lower, upper = Upper; };

// An array that is stored in its record.
template <class T, class... Bounds> struct fixed {
    T elements[((Bounds::upper - Bounds::lower + 1) * ...)];

    FMIRROR_ANYWHERE index lbound(int dimension) const { const index all[] = {Bounds::lower...}; return all[dimension - 1]; }
    FMIRROR_ANYWHERE index ubound(int dimension) const { const index all[] = {Bounds::upper...}; return all[dimension - 1]; }
    FMIRROR_ANYWHERE index size(int dimension) const { return ubound(dimension) - lbound(dimension) + 1; }
    FMIRROR_ANYWHERE index size() const { return sizeof elements / sizeof(T); }
    template <class... Index> FMIRROR_ANYWHERE T &operator()(Index... i) { return elements[place(i...)]; }
    template <class... Index> FMIRROR_ANYWHERE const T &operator()(Index... i) const { return elements[place(i...)]; }

    template <class... Index> FMIRROR_ANYWHERE index place(Index... i) const {
        static_assert(sizeof...(Index) == sizeof...(Bounds), "give one index for each dimension");
        const index indices[] = {index(i)...};
        index found = 0;
        for (int dimension = sizeof...(Bounds); dimension > 0; dimension--) {
            check_index(indices[dimension - 1], dimension, lbound(dimension), ubound(dimension));
            found = found * size(dimension) + indices[dimension - 1] - lbound(dimension);
        }
        return found;
    }
};

enum compiler { gfortran, flang, ifx, nvfortran };
// An allocatable is contiguous. The elements of the last three have a size that only the running program knows.
enum sort { allocatable, pointer, polymorphic, polymorphic_pointer, deferred };

// A copy of a descriptor would lose a length that lies elsewhere in the record.
template <bool MustStay> struct placed {};
template <> struct placed<true> {
    placed() = default;
    placed(const placed &) = delete;
};

// An allocatable or pointer component. gfortran keeps a deferred length LengthAt bytes further on.
template <class T, int Rank, sort Sort, compiler Compiler, std::size_t Bytes, index LengthAt = 0>
struct link : placed<LengthAt != 0> {
    index words[Bytes / 8];

    FMIRROR_ANYWHERE bool allocated() const {
        if constexpr (Compiler == ifx && Bytes > 8) return words[0] != 0 && (words[3] & 1);
        else return words[0] != 0;
    }
    FMIRROR_ANYWHERE bool associated() const { return allocated(); }

    // As in Fortran, an empty dimension runs from 1 to 0.
    FMIRROR_ANYWHERE index lbound(int dimension) const { return size(dimension) > 0 ? lower(dimension - 1) : 1; }
    FMIRROR_ANYWHERE index ubound(int dimension) const { return lbound(dimension) + size(dimension) - 1; }
    FMIRROR_ANYWHERE index size(int dimension) const { return extent(dimension - 1) > 0 ? extent(dimension - 1) : 0; }
    FMIRROR_ANYWHERE index size() const {
        index count = 1;
        for (int dimension = 1; dimension <= Rank; dimension++) count *= size(dimension);
        return count;
    }

    // An element; for a scalar, its target.
    template <class... Index> FMIRROR_ANYWHERE decltype(auto) operator()(Index... i) const {
        if constexpr (Sort == deferred) return text<T>{reinterpret_cast<T *>(address(i...)), len()};
        else return *reinterpret_cast<T *>(address(i...));
    }
    FMIRROR_ANYWHERE decltype(auto) operator*() const { return (*this)(); }
    FMIRROR_ANYWHERE T *operator->() const { return &**this; }
    // The same, as an extension of the declared type. Nothing checks that it is one.
    template <class Dynamic, class... Index> FMIRROR_ANYWHERE Dynamic &as(Index... i) const {
        return *reinterpret_cast<Dynamic *>(address(i...));
    }

    FMIRROR_ANYWHERE index len() const {
        static_assert(Sort == deferred, "only a deferred length is stored");
        if constexpr (LengthAt != 0) return *reinterpret_cast<const index *>(reinterpret_cast<std::uintptr_t>(this) + LengthAt);
        else return words[Compiler == gfortran ? 2 : 1] / index(sizeof(T));
    }

    FMIRROR_ANYWHERE index lower(int axis) const {
        return words[Compiler == gfortran ? 6 + 3 * axis : Compiler == flang ? 3 + 3 * axis : Compiler == ifx ? 8 + 3 * axis : 12 + 6 * axis];
    }
    FMIRROR_ANYWHERE index extent(int axis) const {
        if constexpr (Compiler == gfortran) return words[7 + 3 * axis] - lower(axis) + 1;
        else return words[Compiler == flang ? 4 + 3 * axis : Compiler == ifx ? 6 + 3 * axis : 13 + 6 * axis];
    }
    // In bytes for flang and ifx, and else in units.
    FMIRROR_ANYWHERE index stride(int axis) const {
        if (Sort == allocatable && axis == 0) return Compiler == gfortran ? 1 : sizeof(T);
        return words[Compiler == ifx ? 7 + 3 * axis : Compiler == nvfortran ? 16 + 6 * axis : 5 + 3 * axis];
    }
    FMIRROR_ANYWHERE index unit() const {
        index element = sizeof(T);
        if constexpr (Sort == deferred) element *= len();
        if constexpr ((Sort == polymorphic || Sort == polymorphic_pointer) && Compiler == gfortran) {
            // The type's table has its size, and a class(*) has the length of a string after that.
            constexpr int type_word = 5 + 3 * Rank;
            // -fpack-derived moves the size to where there is otherwise padding.
            const auto *table = reinterpret_cast<const std::uint32_t *>(words[type_word]);
            element = table[1] != 0 ? table[1] : table[2];
            if constexpr (Bytes / 8 > type_word + 1) element *= words[type_word + 1] > 0 ? words[type_word + 1] : 1;
        }
        // A pointer to a component of an array steps by that array's elements.
        const index span = Sort == allocatable || Sort == polymorphic ? 0 : words[Compiler == gfortran ? 4 : 5];
        return span > element ? span : element;
    }

    template <class... Index> FMIRROR_ANYWHERE char *address(Index... i) const {
        static_assert(sizeof...(Index) == Rank, "give one index for each dimension");
        check_target(allocated());
        char *first = reinterpret_cast<char *>(words[0]);
        if constexpr (Rank == 0) {
            return first;
        } else {
            constexpr bool counts_bytes = Compiler == flang || Compiler == ifx;
            const index indices[] = {index(i)...};
            index offset = 0;
            if constexpr (Compiler == gfortran) offset = words[1];
            if constexpr (Compiler == nvfortran) offset = words[9] - 1;
            for (int axis = 0; axis < Rank; axis++) {
                check_index(indices[axis], axis + 1, lbound(axis + 1), ubound(axis + 1));
                offset += (indices[axis] - (counts_bytes ? lower(axis) : 0)) * stride(axis);
            }
            if constexpr (counts_bytes) return first + offset;
            else return first + offset * unit();
        }
    }
};

// Fortran's inquiry functions. The namespace may be left out.
template <class Array> FMIRROR_ANYWHERE auto size(const Array &array, int dimension) -> decltype(array.lbound(1)) { return array.size(dimension); }
template <class Array> FMIRROR_ANYWHERE auto size(const Array &array) -> decltype(array.lbound(1)) { return array.size(); }
template <class Array> FMIRROR_ANYWHERE index lbound(const Array &array, int dimension) { return array.lbound(dimension); }
template <class Array> FMIRROR_ANYWHERE index ubound(const Array &array, int dimension) { return array.ubound(dimension); }
template <class Link> FMIRROR_ANYWHERE bool allocated(const Link &component) { return component.allocated(); }
template <class Link> FMIRROR_ANYWHERE bool associated(const Link &component) { return component.allocated(); }
template <class String> FMIRROR_ANYWHERE index len(const String &letters) { return letters.len(); }

} // namespace fmirror
#endif
