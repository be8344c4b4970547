package title

import (
	"strconv"
	"strings"
)

func decimal(digits []byte) int32 {
	var n int32
	for _, d := range digits {
		n = n%1e8*10 + int32(d-'0')
	}
	return n
}

// numerals maps the Roman numerals up to XXXIX, as in the names of rulers and
// centuries, to their values. Larger ones are mostly initials and acronyms.
var numerals = func() map[string]int32 {
	values := map[string]int32{}
	units := []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	for n := 1; n < 40; n++ {
		values[strings.Repeat("X", n/10)+units[n%10]] = int32(n)
	}
	return values
}()

var numeralLookalikes = strings.NewReplacer("І", "I", "Х", "X", "Ι", "I", "Χ", "X", "΄", "")

// romanNumeral gives a numeral in Latin letters, and any other word unchanged.
func romanNumeral(word string) (string, int32) {
	for _, r := range word {
		switch r {
		case 'I', 'V', 'X', 'І', 'Х', 'Ι', 'Χ':
		default:
			return word, NoNumber
		}
	}
	latin := numeralLookalikes.Replace(word)
	if n, ok := numerals[latin]; ok {
		return latin, n
	}
	return word, NoNumber
}

// expandSeason turns the "20" of "2019–20" into 2020.
func (t *Title) expandSeason(between string) {
	year, w := &t.Words[len(t.Words)-2], &t.Words[len(t.Words)-1]
	if w.Class != Digits || len(w.Roman) != 2 || year.Class != Digits || len(year.Roman) != 4 ||
		between == "" || !strings.Contains("/"+dashes, between) {
		return
	}
	w.Number += year.Number / 100 * 100
	if w.Number < year.Number {
		w.Number += 100
	}
	w.Roman = strconv.AppendInt(nil, int64(w.Number), 10)
	w.Letters = []rune(string(w.Roman))
	w.Key, w.Sound = Key(w.Roman), Key(w.Roman)
}

var hanDigits = map[rune]int32{'一': 1, '二': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9, '十': 10}

// readHanNumerals gives each character of a numeral such as 十六 the whole
// value. The same characters occur in names, so it is only a hint.
func (t *Title) readHanNumerals() {
	start, value := 0, int32(0)
	for i := range t.Words {
		w := &t.Words[i]
		if w.Class != Ideograph || hanDigits[w.Letters[0]] == 0 {
			start, value = i+1, 0
			continue
		}
		if digit := hanDigits[w.Letters[0]]; digit == 10 {
			value = max(value, 1) % 1e6 * 10
		} else {
			value += digit
		}
		for j := start; j <= i; j++ {
			t.Words[j].Number = value
		}
	}
}
