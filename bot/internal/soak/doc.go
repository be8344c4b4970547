// Package soak holds only tests. They show, on real wikis, that the bot can be
// left alone: through faults, through kills, and for a year. The flag -long
// runs the last two at full length.
package soak
