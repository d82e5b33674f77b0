/** A row of numbers in memory. Its length is its maker's business: no index is checked. */
@unmanaged
export class Table<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (usize(index) << alignof<T>()), value);
  }

  /** The rest of the row, from `index` on. */
  @inline
  from(index: i32): Table<T> {
    return changetype<Table<T>>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, usize(length) << alignof<T>());
  }
}
