package letter

import (
	"math/bits"
	"slices"
)

// A Match is the stretch of a source title that a target word spells best.
type Match struct {
	Start, End int
	// Gain is the log of how much likelier the word is as that spelling than
	// by chance, or NoGain.
	Gain float32
	// Surprise is -log P(word) by chance: the most that it could gain.
	Surprise float32
	// Regret is how far the spelling falls short of the likeliest one.
	Regret float32
	// Stem is the best gain of any beginning of the word.
	Stem float32
}

// NoGain is the gain of a word that is like nothing in the title.
const NoGain = -8

const (
	maxWord = 31 // letters of a target word that count
	width   = maxWord + 1
	// An alignment is dropped once its gain is this low, or this far behind.
	hopeless = -7
	behind   = 7.5
)

// unlisted is the log probability of a spelling that the model does not list,
// by its length.
var unlisted = [maxChunk + 1]float32{-5.5, -7.2, -10.2, -13.2, -16.5}

// A cell is the best way to spell j letters with the places before i.
type cell struct {
	log   float32
	start uint16
	step  uint8 // letters that the last place spelt
}

// Align finds the best match for a word in a-z.
func (l *Lattice) Align(word []byte) Match {
	word = word[:min(len(word), maxWord)]
	var ahead [width + maxChunk]Chunk // the letters from j on
	var chance [width]float32         // the surprise of the letters before j
	history := Chunk(0)
	for j, c := range word {
		chance[j+1] = chance[j] + l.model.surprise(history, code(c))
		history = history<<5 | code(c)
	}
	for j := len(word) - 1; j >= 0; j-- {
		ahead[j] = ahead[j+1]<<5 | code(word[j])
	}
	best := Match{Gain: NoGain, Surprise: chance[len(word)] + l.model.surprise(history, 0)}
	l.cells = slices.Grow(l.cells[:0], (len(l.places)+1)*width)[:(len(l.places)+1)*width]

	var alive uint32 // the cells of this row that hold an alignment
	var floor float32
	for i := range l.places {
		p, row, next := &l.places[i], l.cells[i*width:][:width], l.cells[(i+1)*width:][:width]
		if p.begin < never {
			row[0], alive = cell{log: p.join - p.begin, start: uint16(i)}, alive|1
		}
		if alive == 0 {
			continue
		}
		var reached uint32
		lead := float32(hopeless)
		for ; alive != 0; alive &= alive - 1 {
			j := bits.TrailingZeros32(alive)
			from := row[j]
			from.log -= p.join
			if j > 0 && from.log+chance[j] < floor {
				continue
			}
			logs := unlisted
			logs[0] = p.silent
			if first := ahead[j] & 31; first != 0 && p.firsts>>first&1 != 0 {
				for _, s := range p.spellings {
					if s.Chunk&31 != first {
						continue
					}
					if n := s.Chunk.size(); ahead[j]&(1<<(5*n)-1) == s.Chunk && s.Log > logs[n] {
						logs[n] = s.Log
					}
				}
			}
			for n := range min(maxChunk, len(word)-j) + 1 {
				k, log := j+n, from.log+logs[n]
				if gain := log + chance[k]; gain > hopeless && (reached>>k&1 == 0 || log > next[k].log) {
					next[k], reached = cell{log, from.start, uint8(n)}, reached|1<<k
					if gain > lead {
						lead = gain
					}
				}
			}
		}
		alive, floor, best.Stem = reached, lead-behind, max(best.Stem, lead)
		if end := next[len(word)]; reached>>len(word)&1 != 0 && end.log-p.end+best.Surprise > best.Gain {
			best.Start, best.End, best.Gain = int(end.start), i+1, end.log-p.end+best.Surprise
			best.Regret = l.likely[i+1] - l.likely[end.start] - end.log + p.end
		}
	}
	l.name.letters = 0
	if len(l.characters) > 0 {
		if n := l.bestName(word, &chance); n.letters > 0 && n.log+best.Surprise > best.Gain {
			l.name, best = n, l.match(n, best)
		}
	}
	return best
}

// trace calls visit with the chunk that each place spelt in the last match.
func (l *Lattice) trace(m Match, word []byte, visit func(*place, Chunk)) {
	j := min(len(word), maxWord)
	for i := m.End; i > m.Start; i-- {
		step := 0
		if j > 0 {
			step = int(l.cells[i*width+j].step)
		}
		visit(&l.places[i-1], chunkOf(word[j-step:j]))
		j -= step
	}
}
