import { createContext, useContext } from 'react';

export type Quality = 'low' | 'medium' | 'high';
export type QualitySetting = Quality | 'auto';

interface QualityLevel {
  antialias: boolean;
  maxPixelRatio: number;
  /** The most pixels that are drawn; a larger canvas is stretched. */
  maxPixels: number;
  /** The shadow map's side, or 0 for none. */
  shadowSize: number;
}

export const QUALITY_LEVELS: Record<Quality, QualityLevel> = {
  low: { antialias: false, maxPixelRatio: 1, maxPixels: 1280 * 720, shadowSize: 0 },
  medium: { antialias: true, maxPixelRatio: 1.25, maxPixels: 1920 * 1200, shadowSize: 1024 },
  high: { antialias: true, maxPixelRatio: 2, maxPixels: 3840 * 2160, shadowSize: 2048 },
};

export function pixelRatio(quality: Quality, width: number, height: number, deviceRatio: number): number {
  const { maxPixelRatio, maxPixels } = QUALITY_LEVELS[quality];
  return Math.min(deviceRatio, maxPixelRatio, Math.sqrt(maxPixels / Math.max(1, width * height)));
}

export const QualityContext = createContext<Quality>('high');

/** The quality in force, for anything inside a Stage. */
export function useQuality(): Quality {
  return useContext(QualityContext);
}
