import {
  Braces,
  History,
  IdCard,
  Inbox,
  Library,
  type LucideIcon,
  MessageSquare,
  MessagesSquare,
  RefreshCw,
  ScrollText,
  Search,
  Settings,
  UserSearch,
  Waypoints,
} from 'lucide-react';
import type { Permission } from '../generated/operations.ts';

export interface Section {
  /** `local/console.ts` serves the console at these. */
  path: string;
  name: string;
  icon: LucideIcon;
  /** Any one of them opens it. */
  needs: Permission[];
}

export const SECTIONS: Section[] = [
  { path: '/chat', name: 'Chat', icon: MessageSquare, needs: ['READ'] },
  { path: '/conversations', name: 'Conversations', icon: MessagesSquare, needs: ['READ'] },
  { path: '/recall', name: 'Recall', icon: Search, needs: ['READ'] },
  { path: '/profile', name: 'Profile', icon: IdCard, needs: ['READ'] },
  { path: '/memories', name: 'Memories', icon: Library, needs: ['READ', 'REVIEW', 'AUDIT'] },
  { path: '/graph', name: 'Graph', icon: Waypoints, needs: ['READ'] },
  { path: '/reviews', name: 'Reviews', icon: Inbox, needs: ['REVIEW'] },
  { path: '/changes', name: 'Changes', icon: History, needs: ['READ', 'REVIEW', 'AUDIT'] },
  { path: '/privacy', name: 'Privacy requests', icon: UserSearch, needs: ['AUDIT'] },
  { path: '/audit', name: 'Audit', icon: ScrollText, needs: ['AUDIT'] },
  { path: '/loops', name: 'Loops and jobs', icon: RefreshCw, needs: ['ADMIN', 'AUDIT'] },
  { path: '/admin', name: 'Admin', icon: Settings, needs: ['ADMIN', 'AUDIT', 'FORGET'] },
  { path: '/developers', name: 'API', icon: Braces, needs: ['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT', 'ADMIN'] },
];
