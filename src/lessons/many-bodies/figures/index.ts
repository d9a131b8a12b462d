import cellSize from './cell-size.ts';
import everyPair from './every-pair.ts';
import growth from './growth.ts';
import ownCell from './own-cell.ts';
import scanAndGrid from './scan-and-grid.ts';
import scan from './scan.ts';
import tenThousand from './ten-thousand.ts';
import twoBalls from './two-balls.ts';

export const figures = {
  scan,
  'own-cell': ownCell,
  'scan-and-grid': scanAndGrid,
  'cell-size': cellSize,
  'every-pair': everyPair,
  growth,
  'two-balls': twoBalls,
  'ten-thousand': tenThousand,
};
