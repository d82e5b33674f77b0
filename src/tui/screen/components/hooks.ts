import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { Rect, Size } from '../geometry.ts';
import type { Region } from '../input/target.ts';
import type { LivePart, Scene } from '../scene.ts';

type BoxRef = RefObject<DOMElement | null>;

export const SceneContext = createContext<Scene | undefined>(undefined);
export const RegionContext = createContext(new Set<(scene: Scene) => readonly Region[]>());
export const LiveContext = createContext(new Set<LivePart>());

export const useScene = (): Scene => useContext(SceneContext) as Scene;

/** The size that Ink gives to a box. It is zero for the first render, which is never shown. */
export function useSize(): [BoxRef, Size] {
  const ref = useRef<DOMElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { width, height } = measureElement(ref.current as DOMElement);
    if (width !== size.width || height !== size.height) setSize({ width, height });
  });
  return [ref, size];
}

export function areaOf(box: DOMElement): Rect {
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = box; node?.yogaNode; node = node.parentNode) {
    x += node.yogaNode.getComputedLeft();
    y += node.yogaNode.getComputedTop();
  }
  return { x, y, ...measureElement(box) };
}

/** Lets the mouse reach parts of a box. `regionsIn` counts from the box's top left. */
export function useRegions(regionsIn: (size: Size, scene: Scene) => readonly Region[]): BoxRef {
  const sources = useContext(RegionContext);
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const source = (scene: Scene): Region[] => {
      const { x, y, ...size } = areaOf(ref.current as DOMElement);
      return regionsIn(size, scene).map((region) => ({ ...region, x: x + region.x, y: y + region.y }));
    };
    sources.add(source);
    return () => void sources.delete(source);
  });
  return ref;
}
