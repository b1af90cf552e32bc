let area: usize = 0;

/** The address of `size` bytes for the caller's input and output. It is the same area each time. */
export function reserve(size: usize): usize {
  area = area === 0 ? heap.alloc(size) : heap.realloc(area, size);
  return area;
}

export function byteAt(address: usize): i32 {
  return load<u8>(address);
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + 4 * index);
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + 4 * index, value);
}
