export function showState() {}
