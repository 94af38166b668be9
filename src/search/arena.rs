//! Where a search keeps its nodes, in as few bytes as it can.
//!
//! A node's entry is its state's key, and then one more word, its link. The high half of the link is the parent's
//! number. The low half is a bit that marks the node as closed, and then g.
//!
//! Entries lie in pages, so growing never copies more than one page. There is then no long pause, and no doubling
//! past a memory limit.

use super::{Cost, NodeId};

/// The number of nodes on a page.
const PAGE: usize = 1 << 14;

const PARENT_SHIFT: u32 = 32;
const CLOSED_BIT: u64 = 1 << 31;
const G_BITS: u64 = CLOSED_BIT - 1;

pub struct Arena {
    pages: Vec<Vec<u64>>,
    key_width: usize,
    count: u32,
    /// The g of each node, in a space whose costs do not fit a link.
    large_costs: Option<Vec<Cost>>,
}

impl Arena {
    pub fn new(key_width: usize, has_large_costs: bool) -> Self {
        // The first page starts empty and grows, since most searches are small.
        Self { pages: vec![Vec::new()], key_width, count: 0, large_costs: has_large_costs.then(Vec::new) }
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Adds a node that is not closed, and gives its number.
    #[inline(always)]
    pub fn push(&mut self, key: &[u64], parent: NodeId, g: Cost) -> NodeId {
        let id = self.count;
        let (page, _) = self.place(id);
        if page == self.pages.len() {
            self.pages.push(Vec::with_capacity(PAGE * (self.key_width + 1)));
        }
        if let Some(costs) = &mut self.large_costs {
            costs.push(g);
        }
        let link = (u64::from(parent) << PARENT_SHIFT) | (g & G_BITS);
        self.pages[page].extend(key.iter().copied().chain([link]));
        self.count += 1;
        id
    }

    #[inline(always)]
    pub fn key(&self, id: NodeId) -> &[u64] {
        let (page, offset) = self.place(id);
        &self.pages[page][offset..][..self.key_width]
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        (self.link(id) >> PARENT_SHIFT) as NodeId
    }

    #[inline]
    pub fn g(&self, id: NodeId) -> Cost {
        match &self.large_costs {
            Some(costs) => costs[id as usize],
            None => self.small_g(id).into(),
        }
    }

    /// The g of a node, if that is known to fit its link.
    #[inline]
    pub fn small_g(&self, id: NodeId) -> u32 {
        (self.link(id) & G_BITS) as u32
    }

    #[inline]
    pub fn is_closed(&self, id: NodeId) -> bool {
        self.link(id) & CLOSED_BIT != 0
    }

    #[inline]
    pub fn close(&mut self, id: NodeId) {
        let (page, offset) = self.place(id);
        self.pages[page][offset + self.key_width] |= CLOSED_BIT;
    }

    pub fn memory(&self) -> u64 {
        let words: usize = self.pages.iter().chain(&self.large_costs).map(Vec::capacity).sum();
        words as u64 * size_of::<u64>() as u64
    }

    #[inline]
    fn link(&self, id: NodeId) -> u64 {
        let (page, offset) = self.place(id);
        self.pages[page][offset + self.key_width]
    }

    /// A node's page, and where its entry begins there.
    #[inline]
    fn place(&self, id: NodeId) -> (usize, usize) {
        (id as usize / PAGE, id as usize % PAGE * (self.key_width + 1))
    }
}
