//! The special queue numbers, which differ between runtimes.

use crate::error::{Result, bail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QueueNumbers {
    /// `acc_async_noval` is -1 and `acc_async_sync` is -2.
    Gcc,
    /// `acc_async_sync` is -1, `acc_async_default` -3 and `acc_async_noval` -4. NVIDIA's runtime is taken to agree.
    Llvm,
}

impl QueueNumbers {
    /// The number to give the runtime; `None` for no queue at all.
    pub fn meaning(self, number: Option<i32>) -> Result<Option<i32>> {
        match (self, number) {
            (_, Some(-2)) | (QueueNumbers::Llvm, Some(-1)) => Ok(None),
            (_, None | Some(-1..)) | (QueueNumbers::Llvm, Some(-4..)) => Ok(number),
            _ => bail!(InvalidArgument, "async is negative; give an OpenACC queue number, from 0"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::QueueNumbers::{Gcc, Llvm};

    #[test]
    fn each_runtime_has_its_own_numbers() {
        let meanings = |numbers: super::QueueNumbers| {
            [-5, -4, -3, -2, -1, 0].map(|number| numbers.meaning(Some(number)).ok())
        };
        assert_eq!(meanings(Gcc), [None, None, None, Some(None), Some(Some(-1)), Some(Some(0))]);
        assert_eq!(
            meanings(Llvm),
            [None, Some(Some(-4)), Some(Some(-3)), Some(None), Some(None), Some(Some(0))]
        );
    }
}
