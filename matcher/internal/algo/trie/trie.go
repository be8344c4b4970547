// Package trie holds the beginnings of words in a-z, each with the count of the
// commonest word that begins so.
//
// Nodes lie level by level, so a node's children are side by side, and one read
// of memory serves all the letters that may follow. A node is 32 bits: one for
// each child's letter, one for being a whole word, and a rounded log count. Where
// its children start follows from counting the children of the nodes before it.
package trie

import (
	"math"
	"math/bits"
)

// Depth is how many letters of a word are kept.
const Depth = 12

// A Trie is plain data.
type Trie []Block

// A Block is a run of nodes, and the place of the first one's first child.
type Block struct {
	Children uint32
	Nodes    [perBlock]uint32
}

const (
	perBlock = 7

	// The bits of a node. Those of the letters are 1 to 26.
	whole        = 1
	letters      = 1<<27 - 2
	levelShift   = 27
	levelBits    = 4
	levelsPerLog = 1.25
)

// A Word packs the first letters, five bits each, so that words sort as their
// texts do. Its lowest bits are free for the level of its count.
type Word uint64

// Pack gives 0 for what is no word in a-z.
func Pack(text []byte) Word {
	var w Word
	for i, c := range text[:min(len(text), Depth)] {
		if c < 'a' || c > 'z' {
			return 0
		}
		w |= Word(c&31) << shift(i+1)
	}
	return w
}

// shift is where a word's letter at some depth lies.
func shift(depth int) int { return 64 - 5*depth }

// Counted notes how often a word occurs.
func (w Word) Counted(count int) Word {
	if count == 1 {
		return w
	}
	return w | Word(min(0.5+levelsPerLog*math.Log(float64(count)), 1<<levelBits-1))
}

// Build makes the trie of counted words in ascending order. It overwrites them.
func Build(words []Word) Trie {
	var t Trie
	size, children := 0, uint32(1)
	add := func(node uint32) {
		if size%perBlock == 0 {
			t = append(t, Block{Children: children})
		}
		t[size/perBlock].Nodes[size%perBlock] = node
		size, children = size+1, children+uint32(bits.OnesCount32(node&letters))
	}
	if len(words) == 0 {
		add(0)
	}
	for depth := 0; len(words) > 0; depth++ {
		longer := words[:0]
		for rest := words; len(rest) > 0; {
			var node, level uint32
			for prefix := rest[0] >> shift(depth); len(rest) > 0 && rest[0]>>shift(depth) == prefix; rest = rest[1:] {
				var next Word // no letter sets the bit of a whole word
				if depth < Depth {
					next = rest[0] >> shift(depth+1) & 31
				}
				node, level = node|1<<next, max(level, uint32(rest[0]%(1<<levelBits)))
				if next != 0 {
					longer = append(longer, rest[0])
				}
			}
			add(node | level<<levelShift)
		}
		words = longer
	}
	return t
}

// A Node is one beginning.
type Node struct{ bits, children uint32 }

// Root is the empty beginning.
func (t Trie) Root() Node { return t.node(0) }

func (t Trie) node(at uint32) Node {
	b := &t[at/perBlock]
	n := Node{b.Nodes[at%perBlock], b.Children}
	for _, before := range b.Nodes[:at%perBlock] {
		n.children += uint32(bits.OnesCount32(before & letters))
	}
	return n
}

// Has reports whether a letter, from 1 for a to 26 for z, may follow.
func (n Node) Has(letter uint32) bool { return n.bits>>(letter&31)&1 != 0 }

// Child follows a letter that the node has.
func (t Trie) Child(n Node, letter uint32) Node {
	return t.node(n.children + uint32(bits.OnesCount32(n.bits&letters&(1<<(letter&31)-1))))
}

// Touch reads the memory of a node's children. Touching many nodes before
// following any lets the processor wait for them all at once.
func (t Trie) Touch(n Node) uint32 { return t[min(int(n.children/perBlock), len(t)-1)].Children }

// Whole reports whether a word ends here, or goes on past [Depth].
func (n Node) Whole() bool { return n.bits&whole != 0 }

// LogCount is of the commonest word that begins so.
func (n Node) LogCount() float32 { return float32(n.bits>>levelShift) / levelsPerLog }
