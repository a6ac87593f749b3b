// All that the reader chooses is one object in the address, so that a reload or a shared link gives the same view.
import { isRecord } from '@csweep/sweep';
import { useEffect, useState } from 'preact/hooks';
import type { ChartChoices } from './chart-choices';
import type { Filter } from './filter';

export interface Sort {
  column: string;
  descending: boolean;
}

/** The choices for one sweep. */
export interface View {
  chart?: ChartChoices;
  filters?: Filter[];
  sort?: Sort;
  /** Of the table, from 0. */
  page?: number;
}

/** Of a component that shows and changes those choices. */
export interface ViewProps {
  view: View;
  change(view: View): void;
}

export interface PageState {
  sweep?: string;
  views: [sweep: string, view: View][];
}

const isEntry = (entry: unknown): boolean => Array.isArray(entry) && isRecord(entry[1]);

function readAddress(): PageState {
  try {
    const { sweep, views } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return { sweep, views: views.filter(isEntry) };
  } catch {
    // No address yet, or one that was cut short.
    return { views: [] };
  }
}

export function useAddress(): [PageState, (state: PageState) => void] {
  const [state, setState] = useState(readAddress);
  useEffect(() => {
    const follow = (): void => setState(readAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const change = (next: PageState): void => {
    history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(next))}`);
    setState(next);
  };
  return [state, change];
}

export function viewOf({ views }: PageState, sweep: string): View {
  return views.find(([name]) => name === sweep)?.[1] ?? {};
}

export function withView({ views }: PageState, sweep: string, view: View): PageState {
  return { sweep, views: [...views.filter(([name]) => name !== sweep), [sweep, view]] };
}
