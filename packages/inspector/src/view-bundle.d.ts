// The build writes this module into dist/, from view/.
export declare const script: string;
export declare const style: string;
