//! Memory that someone else mapped: it stays where it is, and its links are put back on release.

use super::block::Block;
use super::books::Books;
use super::place::look_up;
use super::resolve::{Resolution, Wanted};
use super::site::Turn;
use crate::error::{Result, bail};
use crate::layout::memory;
use crate::plan::{BlockId, Link, Plan, Position, table};
use crate::runtime::Presence;

impl Turn {
    /// A block for each wanted range, marked foreign where the runtime has it already.
    pub fn new_blocks(&self, plan: &Plan, resolution: &Resolution, deep: bool) -> Result<Vec<Block>> {
        let flags = if deep { Block::DEEP } else { 0 };
        let (mut blocks, mut asked) = (table::with_room(resolution.absent.len()), Vec::new());
        table::reserve(&mut asked, if deep { resolution.absent.len() } else { 0 });
        for Wanted { range, signature, has_other_names, .. } in resolution.wanted() {
            asked.extend((deep || has_other_names).then(|| range.clone()));
            blocks.push(Block::new(range, signature, flags));
        }
        let answers = if asked.is_empty() { Vec::new() } else { self.site.runtime.lookup(&asked) };
        for (range, presence) in
            asked.iter().zip(answers).filter(|(_, presence)| *presence != Presence::Absent)
        {
            let index = blocks.partition_point(|block| block.host < range.start);
            let Presence::At(device) = presence else {
                let wanted =
                    resolution.wanted().nth(index).map_or(Position::ROOT, |wanted| wanted.targets[0].at);
                let path = plan.path_to(plan.link(wanted));
                bail!(
                    Overlap,
                    "{path}: a directive has mapped only part of it; remove that directive, or map all of it"
                );
            };
            blocks[index].device = device;
            blocks[index].set(Block::FOREIGN, true);
        }
        Ok(blocks)
    }

    pub fn is_still_mapped(&self, books: &Books, id: BlockId) -> bool {
        look_up(self, books, &[id]) == [Presence::At(books[id].device)]
    }

    /// Refuses to touch foreign memory whose data region has ended.
    pub fn check_foreign(&self, books: &Books, ids: &[BlockId]) -> Result<()> {
        if let Some(&id) = ids.iter().find(|&&id| !self.is_still_mapped(books, id)) {
            let path = books.path_to(books[id].host, None, true);
            bail!(
                NotMirrored,
                "{path}: the data region that held it has ended; call mirror_delete before the region ends"
            );
        }
        Ok(())
    }

    /// Reads the device's words for links that fmirror is about to patch for the first time.
    pub fn save_words(&self, id: BlockId, links: &[Link]) -> Result<()> {
        let books = self.site.books.read();
        let words: Vec<_> = links
            .iter()
            .map(|link| link.word)
            .filter(|word| books[id].links_in(&(*word..word + 1)).is_empty())
            .collect();
        let values = self.read_words(&books, id, &words)?;
        drop(books);
        let saved = words
            .into_iter()
            .zip(values)
            .map(|(word, value)| (word, Some(value).filter(|&value| memory::try_word(word) != Some(value))));
        let mut books = self.site.books.write();
        let known = &mut books[id].rare_mut().saved;
        known.extend(saved);
        known.sort_by_key(|entry| entry.0);
        known.dedup_by_key(|entry| entry.0);
        Ok(())
    }

    /// Undoes the patches and the attaches of a foreign block, if it is still mapped.
    pub fn put_back(&self, books: &Books, id: BlockId) -> Result<()> {
        let saved = books[id].rare().map_or(&[][..], |rare| &rare.saved);
        if saved.is_empty() || !self.is_still_mapped(books, id) {
            return Ok(());
        }
        let attached = books[id].links().iter().filter(|link| link.has(Link::ATTACHED));
        self.site.runtime.detach(&attached.map(|link| link.word).collect::<Vec<_>>());
        let words = saved
            .iter()
            .map(|&(word, value)| (id, word, value.or_else(|| memory::try_word(word)).unwrap_or(0)));
        self.write_words(books, words.collect())
    }

    /// For a block that a directive still holds, and may copy back whole.
    pub fn restore_host_links(&self, books: &Books, id: BlockId) -> Result<()> {
        let words =
            books[id].links().iter().filter_map(|link| Some((id, link.word, memory::try_word(link.word)?)));
        self.write_words(books, words.collect())
    }
}
