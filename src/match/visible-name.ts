/** Names are compared as people see them, without the characters that draw nothing. */

/** U+2800 is a blank in braille, and U+1D159 a blank in music. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;

/** Equal for two names that look the same, in any case. */
export function asSeen(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** An accent with no letter under it is not a name either. */
export function isVisibleName(name: string): boolean {
  return /[^\p{C}\p{M}\s]/u.test(asSeen(name));
}
