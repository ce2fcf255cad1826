//! Reads and writes any range of a dataset's bytes, whatever its shape and type.

use crate::host::{Category, Type};
use rust_hdf5::{Complex32, Complex64, H5Dataset, H5File, H5Type, Result};
use std::ops::Range;

/// The name of the HDF5 type that holds values of a type. What has no match there is stored as bytes.
pub fn element_of(ty: &Type) -> &'static str {
    match (ty.category, ty.size) {
        (Some(Category::Integer | Category::Logical), 1) => "i8",
        (Some(Category::Integer | Category::Logical), 2) => "i16",
        (Some(Category::Integer | Category::Logical | Category::Character), 4) => "i32",
        (Some(Category::Integer | Category::Logical), 8) => "i64",
        (Some(Category::Real), 4) => "f32",
        (Some(Category::Real), 8) => "f64",
        (Some(Category::Complex), 8) => "c32",
        (Some(Category::Complex), 16) => "c64",
        _ => "u8",
    }
}

macro_rules! by_element {
    ($element:expr, $function:ident($($argument:expr),*)) => {
        match $element {
            "i8" => $function::<i8>($($argument),*),
            "i16" => $function::<i16>($($argument),*),
            "i32" => $function::<i32>($($argument),*),
            "i64" => $function::<i64>($($argument),*),
            "f32" => $function::<f32>($($argument),*),
            "f64" => $function::<f64>($($argument),*),
            "c32" => $function::<Complex32>($($argument),*),
            "c64" => $function::<Complex64>($($argument),*),
            _ => $function::<u8>($($argument),*),
        }
    };
}

pub fn size(element: &str) -> usize {
    by_element!(element, size_of())
}

pub struct Dataset {
    inner: H5Dataset,
    pub element: String,
    pub shape: Vec<u64>,
}

/// The boxes that make up a range of elements, in order: each as its starts, its counts and its own range.
fn boxes(shape: &[u64], range: Range<u64>) -> Vec<(Vec<u64>, Vec<u64>, Range<u64>)> {
    let sizes = Vec::from_iter((1..=shape.len()).map(|axis| shape[axis..].iter().product::<u64>()));
    let mut found = Vec::new();
    let mut at = range.start;
    while at < range.end {
        let axis = sizes
            .iter()
            .position(|&size| at.is_multiple_of(size) && at + size <= range.end)
            .expect("the last size is one");
        let starts = Vec::from_iter(sizes.iter().zip(shape).map(|(size, extent)| at / size % extent));
        let count = ((range.end - at) / sizes[axis]).min(shape[axis] - starts[axis]);
        let counts =
            std::iter::repeat_n(1, axis).chain([count]).chain(shape[axis + 1..].iter().copied()).collect();
        found.push((starts, counts, at - range.start..at - range.start + count * sizes[axis]));
        at += count * sizes[axis];
    }
    found
}

impl Dataset {
    pub fn create(file: &H5File, path: &str, element: &str, shape: Vec<u64>) -> Result<Self> {
        fn create<T: H5Type>(file: &H5File, path: &str, shape: &[u64]) -> Result<H5Dataset> {
            file.new_dataset::<T>().shape(shape).create(path)
        }
        Ok(Dataset {
            inner: by_element!(element, create(file, path, &shape))?,
            element: element.into(),
            shape,
        })
    }

    /// `None` unless it has exactly `len` bytes of such elements.
    pub fn open(file: &H5File, path: &str, element: &str, len: usize) -> Result<Option<Self>> {
        let inner = file.dataset(path)?;
        let shape = inner.shape()?;
        let bytes = shape.iter().try_fold(size(element) as u64, |bytes, &extent| bytes.checked_mul(extent));
        let fits = !shape.is_empty() && bytes == Some(len as u64) && inner.element_size() == size(element);
        Ok(fits.then(|| Dataset { inner, element: element.into(), shape }))
    }

    fn boxes<T>(&self, offset: usize, count: usize) -> Vec<(Vec<u64>, Vec<u64>, Range<u64>)> {
        let first = (offset / size_of::<T>()) as u64;
        boxes(&self.shape, first..first + count as u64)
    }

    /// The bytes must be whole elements, and aligned as those. The same holds for `read`.
    pub fn write(&self, offset: usize, bytes: &[u8]) -> Result<()> {
        fn write<T: H5Type>(dataset: &Dataset, offset: usize, bytes: &[u8]) -> Result<()> {
            // SAFETY: any bytes are a valid number.
            let (before, values, after) = unsafe { bytes.align_to::<T>() };
            assert!(before.is_empty() && after.is_empty());
            dataset.boxes::<T>(offset, values.len()).into_iter().try_for_each(|(starts, counts, own)| {
                dataset.inner.write_slice(&starts, &counts, &values[own.start as usize..own.end as usize])
            })
        }
        by_element!(&*self.element, write(self, offset, bytes))
    }

    pub fn read(&self, offset: usize, bytes: &mut [u8]) -> Result<()> {
        fn read<T: H5Type>(dataset: &Dataset, offset: usize, bytes: &mut [u8]) -> Result<()> {
            // SAFETY: any bytes are a valid number, and the reverse.
            let (before, values, after) = unsafe { bytes.align_to_mut::<T>() };
            assert!(before.is_empty() && after.is_empty());
            dataset.boxes::<T>(offset, values.len()).into_iter().try_for_each(|(starts, counts, own)| {
                dataset.inner.read_slice_into(
                    &mut values[own.start as usize..own.end as usize],
                    &starts,
                    &counts,
                )
            })
        }
        by_element!(&*self.element, read(self, offset, bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_tile_any_range() {
        for (start, end) in (0..24).flat_map(|start| (start..=24).map(move |end| (start, end))) {
            let mut next = start;
            for (starts, counts, own) in boxes(&[2, 3, 4], start..end) {
                assert_eq!((12 * starts[0] + 4 * starts[1] + starts[2], start + own.start), (next, next));
                assert!((0..3).all(|axis| starts[axis] + counts[axis] <= [2, 3, 4][axis]));
                next += counts.iter().product::<u64>();
            }
            assert_eq!(next, end);
        }
    }
}
