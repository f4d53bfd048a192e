import { cos, sin } from '../../portable-math';

/** Where a cylinder's flat end needs corners, it is a twelve-sided polygon. */
export const CAP_CORNERS = 12;
export const CAP_COSINES = Array.from({ length: CAP_CORNERS }, (_, k) => cos((k * Math.PI) / 6));
export const CAP_SINES = Array.from({ length: CAP_CORNERS }, (_, k) => sin((k * Math.PI) / 6));
