/** Why a control for a character is off, if this seat does not play them. */
export function notYours(name: string, yours: boolean): string | undefined {
  return yours ? undefined : `${name} is played from another seat.`;
}
