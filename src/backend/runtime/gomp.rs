//! GCC's libgomp, whose one table serves OpenACC and OpenMP. Blocks enter it by OpenMP's associations,
//! since `acc_map_data` takes quadratic time.

use super::openacc::OpenAcc;
use super::openmp::Associations;
use super::{Presence, Runtime, declared};
use crate::backend::Queue;
use crate::backend::symbols::function_table;
use crate::error::Result;
use crate::process;
use parking_lot::Mutex;
use std::ffi::{c_int, c_uint};
use std::ops::Range;

const ALLOCATE: u16 = 0x00;
const RELEASE: u16 = 0x17;
/// The upper byte of a kind is the logarithm of the alignment.
const ALIGNED: u16 = 8 << 8;
const EXIT_DATA: c_uint = 2;

function_table!(GompApi {
    GOMP_target_enter_exit_data: extern "C" fn(c_int, usize, &usize, &usize, &u16, c_uint, usize),
});

pub struct Gomp {
    api: GompApi,
    acc: OpenAcc,
    associations: Associations,
    /// The blocks in `declare target link` variables, each of which has a count on its variable.
    linked: Mutex<Vec<Range<usize>>>,
}

fn link_variable_of(block: &Range<usize>) -> Option<Range<usize>> {
    let holds = |variable: &&declared::Variable| {
        variable.is_link && variable.memory.start <= block.start && block.end <= variable.memory.end
    };
    declared::variables().iter().find(holds).map(|variable| variable.memory.clone())
}

impl Gomp {
    pub fn new(api: GompApi, acc: OpenAcc, associations: Associations) -> Self {
        Gomp { api, acc, associations, linked: Mutex::default() }
    }

    fn count(&self, variable: &Range<usize>, kind: u16) {
        let flags = if kind == RELEASE { EXIT_DATA } else { 0 };
        let (device, kind) = (self.acc.number, kind | ALIGNED);
        (self.api.GOMP_target_enter_exit_data)(device, 1, &variable.start, &variable.len(), &kind, flags, 0);
    }
}

impl Runtime for Gomp {
    fn name(&self) -> &'static str {
        "libgomp"
    }

    fn publishes_on_demand(&self) -> bool {
        process::is_watching()
    }

    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence> {
        self.acc.lookup(ranges)
    }

    /// While such a variable is not mapped, the table gives the address of the device's pointer to it.
    fn map_link_variable(&self, block: &Range<usize>) -> Option<usize> {
        let variable = link_variable_of(block)?;
        let before = self.lookup(std::slice::from_ref(block))[0];
        self.count(&variable, ALLOCATE);
        let mut linked = self.linked.lock();
        let is_ours = linked.iter().any(|other| variable.contains(&other.start));
        match self.lookup(std::slice::from_ref(block))[0] {
            now @ Presence::At(address) if now != before || is_ours => {
                linked.push(block.clone());
                Some(address)
            }
            _ => {
                self.count(&variable, RELEASE);
                None
            }
        }
    }

    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()> {
        self.associations.add_all(blocks)
    }

    fn withdraw(&self, published: &[Range<usize>]) {
        let mut linked = self.linked.lock();
        for block in published {
            match linked
                .extract_if(.., |other| other == block)
                .next()
                .and_then(|block| link_variable_of(&block))
            {
                Some(variable) => self.count(&variable, RELEASE),
                None => self.associations.remove(block),
            }
        }
    }

    fn attach(&self, words: &[usize]) {
        self.acc.attach(words);
    }

    fn detach(&self, words: &[usize]) {
        self.acc.detach(words);
    }

    fn follows_default_stream(&self) -> bool {
        true
    }

    fn retain(&self, range: &Range<usize>) -> bool {
        self.acc.retain(range)
    }

    fn let_go(&self, range: &Range<usize>) {
        self.acc.let_go(range);
    }

    fn queue(&self, number: i32, create: &dyn Fn() -> Result<Option<Queue>>) -> Result<Option<Queue>> {
        self.acc.queue(number, create)
    }

    fn wait(&self, number: Option<i32>) {
        self.acc.wait(number);
    }
}
