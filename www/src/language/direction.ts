export function isRightToLeft(tag: string): boolean {
  return tag === 'ar';
}
