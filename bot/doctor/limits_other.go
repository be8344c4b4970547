//go:build !linux

package doctor

func freeDisk(string) float64 { return -1 }
func memoryLimit() float64    { return -1 }
