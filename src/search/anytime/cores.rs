//! The learner's cores: small sets of balls, each with the tilts that it is proven to need.
//!
//! A core is stored as a path of its sorted balls in a trie (a prefix tree). There is one trie for each
//! first ball and axis.

use super::segments::{Axis, MAX_SEGMENTS, Segment, Segments};

#[derive(Clone, Copy, Default)]
struct Node {
    /// The most tilts that any core at or below this node needs.
    most: u16,
    /// The node's edges are `count` neighbouring entries from index `first`, with the highest `most` first.
    /// Room is kept for them up to the next power of two.
    count: u16,
    first: u32,
}

#[derive(Clone, Copy, Default)]
struct Edge {
    ball: Segment,
    /// The tilts that the core ending here needs, or 0 if no core ends here.
    needs: u16,
    node: Node,
}

#[derive(Clone, Default)]
struct Trie {
    /// Indexed by the second ball minus the first. It is empty until a core is added.
    roots: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Clone)]
pub struct Cores {
    /// Indexed by 2 × first ball + axis.
    tries: Vec<Trie>,
    lookup: Lookup,
    bytes: usize,
    pub max_bytes: usize,
    last_thinned: usize,
}

/// Wanting this many tilts ends a look-up, because no branch can offer them.
const MORE_THAN_ANY_CORE: u16 = u16::MAX;

/// The working state of [`Cores::bound`], kept between calls to save allocations.
#[derive(Clone)]
struct Lookup {
    is_in_set: [bool; MAX_SEGMENTS + 1],
    path: Vec<Segment>,
    /// The tilts that the set of balls is allowed.
    tilts: u16,
    /// Only a core that needs at least this many is still of interest.
    wanted: u16,
    /// What the best core found so far needs.
    needs: u16,
}

impl Cores {
    pub fn new(segments: &Segments, max_bytes: usize) -> Self {
        let tries = vec![Trie::default(); 2 * segments.count(0).max(segments.count(1))];
        let lookup =
            Lookup { is_in_set: [false; MAX_SEGMENTS + 1], path: Vec::new(), tilts: 0, wanted: 0, needs: 0 };
        Self { tries, lookup, bytes: 0, max_bytes, last_thinned: 0 }
    }

    /// Looks among the sorted balls for a core that needs more than `tilts` or, failing that, exactly `tilts`.
    /// Puts that core in `found` and returns the tilts that it needs. With no such core, the bound is 0.
    pub fn bound(&mut self, axis: Axis, balls: &[Segment], tilts: u32, found: &mut Vec<Segment>) -> u32 {
        let lookup = &mut self.lookup;
        lookup.tilts = tilts as u16;
        lookup.wanted = lookup.tilts;
        lookup.needs = 0;
        lookup.mark(balls, true);
        for (place, &first) in balls.iter().enumerate() {
            let trie = &self.tries[2 * usize::from(first) + axis];
            // A core has a third ball, so its second is not the last.
            for &second in balls.get(place + 1..balls.len() - 1).unwrap_or_default() {
                let Some(&root) = trie.roots.get(usize::from(second - first)) else { break };
                if root.most >= lookup.wanted {
                    lookup.path.clear();
                    lookup.path.extend([first, second]);
                    lookup.visit(&trie.edges, root, found);
                }
            }
            if lookup.needs > lookup.tilts {
                break;
            }
        }
        lookup.mark(balls, false);
        lookup.needs.into()
    }

    /// Stores a sorted core. One with fewer than three balls is skipped, since the table of pairs covers it.
    pub fn add(&mut self, axis: Axis, core: &[Segment], needs: u32) {
        let &[first, second, _, ..] = core else { return };
        let later_balls = self.tries.len() / 2 - usize::from(first);
        let trie = &mut self.tries[2 * usize::from(first) + axis];
        self.bytes -= trie.bytes();
        trie.roots.resize(later_balls, Node::default());
        let root = usize::from(second - first);
        trie.roots[root] = trie.add(trie.roots[root], &core[2..], needs as u16);
        self.bytes += trie.bytes();
        // When memory is full, forget the easier cores of just one trie, so that no step takes long.
        if self.bytes > self.max_bytes {
            self.last_thinned = (self.last_thinned + 1) % self.tries.len();
            let trie = &mut self.tries[self.last_thinned];
            self.bytes -= trie.bytes();
            *trie = trie.harder_half();
            self.bytes += trie.bytes();
        }
    }
}

impl Lookup {
    fn mark(&mut self, balls: &[Segment], is_in_set: bool) {
        for &ball in balls {
            self.is_in_set[usize::from(ball)] = is_in_set;
        }
    }

    fn visit(&mut self, edges: &[Edge], node: Node, found: &mut Vec<Segment>) {
        for edge in node.among(edges) {
            if edge.node.most < self.wanted {
                return;
            }
            if self.is_in_set[usize::from(edge.ball)] {
                self.path.push(edge.ball);
                if edge.needs >= self.wanted {
                    found.clone_from(&self.path);
                    self.needs = edge.needs;
                    self.wanted = if edge.needs > self.tilts { MORE_THAN_ANY_CORE } else { self.tilts + 1 };
                }
                self.visit(edges, edge.node, found);
                self.path.pop();
            }
        }
    }
}

impl Node {
    fn among(self, edges: &[Edge]) -> &[Edge] {
        &edges[self.first as usize..][..self.count.into()]
    }
}

impl Trie {
    fn bytes(&self) -> usize {
        self.roots.capacity() * size_of::<Node>() + self.edges.capacity() * size_of::<Edge>()
    }

    /// Appends that many blank edges, and returns the index of the first.
    fn make_room(&mut self, edges: usize) -> usize {
        let start = self.edges.len();
        // Doubling would leave much of the memory unused.
        if start + edges > self.edges.capacity() {
            self.edges.reserve_exact(edges + start / 4);
        }
        self.edges.resize(start + edges, Edge::default());
        start
    }

    /// Adds the path of `balls` below the node, and returns the updated node.
    fn add(&mut self, mut node: Node, balls: &[Segment], needs: u16) -> Node {
        node.most = node.most.max(needs);
        let Some((&ball, rest)) = balls.split_first() else { return node };
        let count = usize::from(node.count);
        let mut first = node.first as usize;
        let known = node.among(&self.edges).iter().position(|edge| edge.ball == ball);
        if known.is_none() && (count == 0 || count.is_power_of_two()) {
            let moved = self.make_room((2 * count).max(1));
            self.edges.copy_within(first..first + count, moved);
            first = moved;
        }
        let mut at = first + known.unwrap_or(count);
        let mut edge = Edge { ball, ..self.edges[at] };
        edge.node = self.add(edge.node, rest, needs);
        if rest.is_empty() {
            edge.needs = edge.needs.max(needs);
        }
        while at > first && self.edges[at - 1].node.most < edge.node.most {
            self.edges[at] = self.edges[at - 1];
            at -= 1;
        }
        self.edges[at] = edge;
        Node { most: node.most, count: node.count + u16::from(known.is_none()), first: first as u32 }
    }

    /// A copy with only the cores that need more than the mean. Those took the most work to prove.
    fn harder_half(&self) -> Self {
        let needs = self.edges.iter().map(|edge| u64::from(edge.needs)).filter(|&needs| needs > 0);
        let mean = needs.clone().sum::<u64>() / needs.count().max(1) as u64;
        let mut half = Self::default();
        let roots = self.roots.iter().map(|&root| half.copy(&self.edges, root, mean as u16)).collect();
        if half.edges.is_empty() { Self::default() } else { Self { roots, ..half } }
    }

    fn copy(&mut self, edges: &[Edge], node: Node, above: u16) -> Node {
        let edges_above = node.among(edges).iter().take_while(|edge| edge.node.most > above);
        let count = edges_above.clone().count();
        let first = self.make_room(if count == 0 { 0 } else { count.next_power_of_two() });
        for (at, edge) in (first..).zip(edges_above) {
            self.edges[at] = Edge { node: self.copy(edges, edge.node, above), ..*edge };
        }
        Node { most: node.most, count: count as u16, first: first as u32 }
    }
}
