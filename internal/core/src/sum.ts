/** A running total that does not drift (Kahan summation). */
export class Sum {
  value = 0
  /** What rounding has left out of `value`; the next addition puts it back. */
  carry = 0

  constructor(value = 0) {
    this.set(value)
  }

  set(value: number, carry = 0): void {
    this.value = value
    this.carry = carry
  }

  /** What `value` would be after `add(amount)`. */
  plus(amount: number): number {
    return this.value + (amount + this.carry)
  }

  add(amount: number): void {
    const total = this.plus(amount)
    this.carry = amount + this.carry - (total - this.value)
    this.value = total
  }
}
