/* The structural rules for delimited text, and the options that override them. */
#include "read_cases.h"

#define EXCLUDE(...)                                                                               \
    .exclude = (const char *[]){__VA_ARGS__},                                                      \
    .exclude_count = sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *)

static void totals_are_found_under_any_name_and_at_any_position(void **)
{
    const char *leading = ",Gesamt,x,y,z\na,7,5,2,0\nb,4,0,1,3\nc,6,2,0,4\n";
    const char *expected = "3x3 a>x=5 a>y=2 b>y=1 b>z=3 c>x=2 c>z=4";
    const char *margins = ",x,y,p\na,1,0,1\nb,0,1,1\nq,1,1,2\n";
    const read_case cases[] = {
        {leading, "!the column \"Gesamt\" is the sum of the others: set the exclude option", {}},
        {leading, expected, {EXCLUDE("Gesamt")}},
        {leading, "!is the sum", {.binary = 1}},
        {",x,y\na,4,1\nb,3,2\nc,7,3\n",
         "3x2 a>x=4 a>y=1 b>x=3 b>y=2 c>x=7 c>y=3",
         {.totals = BICOMM_TOTALS_KEEP}},
        {",x,y,z\na,5,2,0\nsuma,7,3,7\nb,0,1,3\nc,2,0,4\n", "!the row \"suma\"", {}},
        {",x,y,t\na,0.33,0.33,0.67\nb,1.25,2.5,3.75\nc,0.1,0.8,0.9\n", "!the column \"t\"", {}},
        {margins, "!set the exclude option to \"q\" and \"p\"", {}},
        {margins, "2x2 a>x=1 b>y=1", {EXCLUDE("p", "q")}},
        {",x,y,z,p\na,9,2,0,11\nb,0,8,3,11\nc,2,0,9,11\nq,11,10,12,\n", "!the row \"q\"", {}},
        {"12 5 0 17\n0 9 7 16\n3 0 11 14\n", "!exclude option to \"column:4\"", {}},
        {",x,y\na,4,1\nb,3,2\nTotal,9,5\n", "!\"Total\" is labeled as a total", {}},
        {"a,x,5\na,y,2\na,t,7\nb,x,1\nb,y,8\nb,t,9\n", "!the column \"t\"", {}},
        {"a,x,5\na,y,2\nb,x,1\nb,y,8\nSumme,alle,16\n", "!the row \"Summe\"", {}},
    };
    check_read_cases(cases, BCI_LENGTH(cases));
}

static void totals_are_found_beside_other_attributes(void **)
{
    const char *trailing = ",x,y,z,depth,t\na,21,9,0,900,30\nb,0,40,7,4100,47\nc,5,75,1,2600,81\n";
    const read_case cases[] = {
        {trailing, "!the column \"t\" is the sum of most of the others", {}},
        {trailing, "3x3 a>x=21 a>y=9 b>y=40 b>z=7 c>x=5 c>y=75 c>z=1", {EXCLUDE("t", "depth")}},
        {",t,p,q,x,y,z\na,30,7,55,21,9,0\nb,47,3,18,0,40,7\nc,81,9,31,5,75,1\n",
         "!\"t\" is the sum",
         {}},
        {",x,y\na,4,1\nb,3,2\nAll,9,5\n", "!\"All\" is labeled as a total", {}},
    };
    check_read_cases(cases, BCI_LENGTH(cases));
}

static void coincidental_sums_are_nodes(void **)
{
    static const read_case CASES[] = {
        {",x,y,z\na,1,1,0\nb,0,0,1\nc,1,1,1\n", "3x3 a>x=1 a>y=1 b>z=1 c>x=1 c>y=1 c>z=1", {}},
        {",x,y\na,9,0\nb,0,9\nc,9,9\n", "3x2 a>x=9 b>y=9 c>x=9 c>y=9", {}},
        {",x,y\na,7,20\nb,14,40\nc,21,60\n", "3x2 a>x=7 a>y=20 b>x=14 b>y=40 c>x=21 c>y=60", {}},
        {",p,q,r,s,t,u\na,0,1,2,3,4,5\nb,6,7,8,9,10,11\n",
         "2x6 a>q=1 a>r=2 a>s=3 a>t=4 a>u=5 b>p=6 b>q=7 b>r=8 b>s=9 b>t=10 b>u=11",
         {}},
        {",x,y\nALL,9,0\nAML,2,5\n", "2x2 ALL>x=9 AML>x=2 AML>y=5", {}},
        {",x,y\na,40,70\nb,40,70\n", "2x2 a>x=40 a>y=70 b>x=40 b>y=70", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void other_summaries_and_descriptors_are_found(void **)
{
    const char *percentages = ",x,y,t,%\na,21,9,30,15\nb,50,40,90,45\nc,5,75,80,40\n";
    const read_case cases[] = {
        {percentages, "!the column \"t\" is the sum", {}},
        {percentages, "!the column \"%\" is a percentage", {EXCLUDE("t")}},
        {",x,y,m\na,20,11,15.5\nb,50,41,45.5\nc,5,0,2.5\n", "!\"m\" is the mean", {}},
        {",x,y,z\na,40,30,9\nb,25,0,70\ns,65,30,79\nc,300,1,0\nd,0,2,500\n", "!the row \"s\"", {}},
        {"k,Jahr,x,y,z\na,2001,1,0,2\nb,1998,0,3,0\nc,2001,4,0,1\n", "!years or dates", {}},
        {"k,p,q,r,Jahr,x,y,z\na,1,0,2,2001,1,0,2\nb,0,5,0,1998,0,3,0\nc,2,1,0,2001,4,0,1\n",
         "!\"Jahr\" is a list of years",
         {}},
        {"k,Anno,x,y,z\na,2019,5,2,0\nb,2020,0,8,2\n", "!\"Anno\" is a list of years", {}},
        {",w,x,y,z,S\na,5,2,0,0,2\nb,0,8,2,1,3\nc,9,0,0,0,1\nd,3,3,4,9,4\ne,0,0,7,6,2\nf,1,4,0,8,"
         "3\ng,2,2,6,0,3\n",
         "!\"S\" is a count of the others' nonzero cells",
         {}},
        {"k,month,x,y,z\na,5,1,0,2\nb,6,0,3,0\n", "!\"month\" may hold times", {}},
        {"k,nr,x,y,z\na,1,9,0,0\nb,2,0,9,0\nc,3,0,0,9\nd,4,9,0,0\ne,5,0,9,0\nf,6,0,0,9\n",
         "!\"nr\" is a sequence",
         {}},
        {",Num. of hosts sampled,x,y\na,90,1,0\nb,35,0,2\n", "2x2 a>x=1 b>y=2", {}},
        {",x,y\n\"Abundance\"\"\",7,9\na,1,0\nb,0,2\n", "2x2 a>x=1 b>y=2", {}},
        {",abundance,y\na,1,0\nb,0,2\n", "2x2 a>abundance=1 b>y=2", {}},
        {",Numbers of flowers,x,y\nFrequency of occurrences,#,8.5,3\na,90,1,0\nb,35,0,2\n",
         "2x2 a>x=1 b>y=2",
         {}},
        {",x,y\na,1,0\nb,0,2\nSource: our survey,,\n", "2x2 a>x=1 b>y=2", {}},
        {",x,y\na,1,\nb,,2\nc,,\n", "3x2 a>x=1 b>y=2", {}},
    };
    check_read_cases(cases, BCI_LENGTH(cases));
}

static void exclusion_selects_rows_and_columns(void **)
{
    const read_case cases[] = {
        {"k,lon,kind,x,y\na,-3.5,wet,1,0\nb,NA,dry,0,2\n",
         "2x2 a>x=1 b>y=2",
         {EXCLUDE("lon", "kind")}},
        {"a,x,1\nb,y,-2\nb,x,3\n", "2x1 a>x=1 b>x=3", {EXCLUDE("y", "y")}},
        {",x,x,y,z\na,1,1,2,0\nb,1,1,0,3\n", "2x2 a>y=2 b>z=3", {EXCLUDE("x")}},
        {"1 2\n2 1\n3 1\n", "!row:2 or column:2", {EXCLUDE("2")}},
        {"1 2\n2 1\n3 1\n", "2x2 1>2=1 3>1=1", {EXCLUDE("row:2")}},
        {"5 1 0 0\n7 0 0 2\n", "2x3 1>2=1 2>4=2", {EXCLUDE("column:1")}},
        {"*Vertices 3 1\n1 a\n2 x\n3 y\n*Edges\n1 2\n1 3 -1\n", "1x1 a>x=1", {EXCLUDE("y")}},
        {"a,x\n", "!names \"b\", but there is no such row or column", {EXCLUDE("b")}},
        {"a,x\n", "!no edges", {EXCLUDE("a")}},
        {"a,x\n", "!exclude must have", {.exclude_count = 1}},
    };
    check_read_cases(cases, BCI_LENGTH(cases));
}

static void unoriented_exports_need_the_sides_option(void **)
{
    static const char PATH[] = "a,x,1\nx,b,2\nb,y,3\n";
    static const read_case CASES[] = {
        {PATH, "!\"x\" is in both fields", {}},
        {PATH, "2x2 a>x=1 b>x=2 b>y=3", {.sides = BICOMM_SIDES_INFER}},
        {PATH, "3x3 a>x=1 x>b=2 b>y=3", {.sides = BICOMM_SIDES_FIELDS}},
        {"7 1\n1 8\n", "2x1 7>1=1 8>1=1", {.sides = BICOMM_SIDES_INFER}},
        {"a,b\nb,c\nc,a\n", "3x3 a>b=1 b>c=1 c>a=1", {}},
        {"a,b\nb,c\nc,a\n", "!\"c\" and \"a\" closes an odd cycle", {.sides = BICOMM_SIDES_INFER}},
        {"a,x\nx,b\nc,z\n", "!side of \"c\" cannot be inferred", {.sides = BICOMM_SIDES_INFER}},
        {"row\tcolumn\tweight\na\tx\t1\nx\tNA\t2\n", "2x2 a>x=1 x>NA=2", {}},
        {"% bip unweighted\n1 1\n", "!only for an edge list", {.sides = BICOMM_SIDES_INFER}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void unusual_first_lines_are_not_data(void **)
{
    static const read_case CASES[] = {
        {"Vogel,Frucht\nstar,efeu\namsel,eibe\nmeise,mistel\n", "!header option", {}},
        {"Vogel,Frucht\nV1,F1\nV2,F2\nV3,F3\n", "!header option", {}},
        {"Bird,Fruit\nTit,Ivy\nJay,Ivy\nJay,Oak\nCrow,Oak\nWren,Yew\n", "!header option", {}},
        {"植物,昆虫\n玫瑰,蜜蜂\n玫瑰,蝴蝶\n柳树,蜜蜂\n柳树,甲虫\n", "!header option", {}},
        {"0,1,2\na,x,3\nb,y,4\n", "2x2 a>x=3 b>y=4", {}},
        {"0,1,2,3\n1,0,0,0\n0,0,0,2\n", "!header option", {}},
        {"1995,2000,2005,2010,2020\n1,0,0,0,0\n0,0,0,2,0\n", "!header option", {}},
        {"0 1 2\n1 2 5\n2 1 7\n", "3x2 0>1=2 1>2=5 2>1=7", {}},
        {"# weight\tsource\ttarget\n3\ta\tx\n4\tb\ty\n", "2x2 a>x=3 b>y=4", {}},
        {"# note\n# k\tx\ty\tz\na\t1\t0\t0\nb\t0\t0\t2\n", "2x3 a>x=1 b>z=2", {}},
        {"# Drug\tName\tGene\nD1\tfoo\t7\nD2\tbar\t9\n",
         "2x2 D1>7=1 D2>9=1",
         {.columns = {"Drug", "Gene"}}},
        {"# Drug\tName\tGene\nD1\tfoo\t7\nD2\tbar\t9\n", "!columns option", {}},
        {"# Saved:\ttoday\nplant\tbee\na\tx\n", "!header option", {}},
        {"%a b c\n2\n3 k\n3 2\n1\n0\n5\n7\n", "!line 2", {}},
        {"# our first survey\na x 3\nb y 4\n", "2x2 a>x=3 b>y=4", {}},
        {"# by Ann, Bo, and Cy\na,x,3\nb,y,4\n", "2x2 a>x=3 b>y=4", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void a_third_field_is_a_weight_only_on_evidence(void **)
{
    static const read_case CASES[] = {
        {"a,x,2011\nb,y,2014\n", "!field 3 may hold years, dates or weights", {}},
        {"a,x,20110601\nb,y,20140712\n", "!years, dates", {}},
        {"a,x,2011\nb,y,2014\n", "2x2 a>x=1 b>y=1", {.binary = 1}},
        {"a,x,2011\nb,y,2014\n", "2x2 a>x=2011 b>y=2014", {.columns = {"1", "2", "3"}}},
        {"p,q,count\na,x,2011\nb,y,2014\n", "2x2 a>x=2011 b>y=2014", {}},
        {"a,x,1\na,y,2\nb,x,3\nb,y,4\nc,x,5\nc,y,6\nd,x,7\nd,y,8\n", "!serial numbers", {}},
        {"p,q,round\na,x,1\na,y,3\nb,x,2\nb,y,3\nc,x,1\n", "!\"round\" may hold codes", {}},
        {"p,q,Anzahl\na,x,1\na,y,1\nb,x,2\nb,y,30\nc,x,1\n",
         "3x2 a>x=1 a>y=1 b>x=2 b>y=30 c>x=1",
         {}},
        {"a,x,2011\nb,y,2014\nb,x,9999\nc,x,2012\n", "!years, dates", {}},
        {"p,q,zip\na,x,10001\na,y,10002\nb,x,10003\nb,y,10001\nc,y,94110\n",
         "!\"zip\" may hold codes",
         {}},
        {"p,q,No.\na,x,1\na,y,2\nb,x,3\nb,y,4\nc,x,5\nc,y,6\nd,x,7\nd,y,8\n",
         "!serial numbers",
         {}},
        {"p,q,No.\na,x,4\nb,y,2\n", "2x2 a>x=4 b>y=2", {}},
        {"a,x,2019-03-01\nb,y,2019-04-01\n", "!set the columns option", {}},
        {"row\tcolumn\tweight\na\tx\t1.125\nb\ty\t37\n", "2x2 a>x=1.125 b>y=37", {}},
        {"source,target,key\na,x,0\nb,y,0\nb,y,1\n", "!\"key\" may hold codes", {}},
        {"source,target,key\na,x,0\nb,y,0\nb,y,1\n", "!\"key\" may hold codes", {.binary = 1}},
        {"p,q,lat\na,x,52.3\nb,y,51.9\n", "!coordinates", {}},
        {"plot,plant,count,bee\np,a,3,x\nq,b,4,y\n", "!the role of \"bee\"", {}},
        {"a\tx\t1.250\nb\ty\t37\n", "!decimal option", {}},
        {"a\tx\t1.250\nb\ty\t37.000\n", "2x2 a>x=1.25 b>y=37", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void line_numbers_are_not_rows(void **)
{
    static const char PAIRS[] = "0,7,2\n1,7,3\n2,8,2\n3,8,5\n4,9,3\n5,9,5\n6,6,2\n7,6,4\n";
    static const read_case CASES[] = {
        {PAIRS, "!field 1 may number the lines or name the rows: set the columns option", {}},
        {PAIRS, "4x4 7>2=1 7>3=1 8>2=1 8>5=1 9>3=1 9>5=1 6>2=1 6>4=1", {.columns = {"2", "3"}}},
        {PAIRS,
         "8x4 0>7=2 1>7=3 2>8=2 3>8=5 4>9=3 5>9=5 6>6=2 7>6=4",
         {.columns = {"1", "2", "3"}}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void narrow_and_numeric_layouts_need_an_option(void **)
{
    static const read_case CASES[] = {
        {"1 0 0\n0 1 0\n0 0 1\n", "!format option", {}},
        {"4,0,7\n0,3,0\n9,1,0\n", "!format option", {}},
        {"1 0\n0 1\n1 0\n", "!format option", {}},
        {"a,3,0\nb,0,2\nc,1,1\n", "!format option", {}},
        {"0 0 2\n0 1 0\n1 0 0\n1 1 0\n2 0 0\n2 1 5\n", "3x2 0>0=2 2>1=5", {}},
        {"ego,alter,p,q,r\n1,1,0,0,0\n1,2,1,0,0\n1,3,0,2,0\n2,1,0,0,1\n2,2,0,0,0\n2,3,1,1,0\n"
         "3,1,0,0,0\n3,2,0,4,0\n",
         "!columns option",
         {}},
        {"start_time,end_time,p,q\n0.5,1.5,3,7\n2.5,4,3,8\n", "!columns option", {}},
        {"{\n \"rows\": [1, 2]\n}\n", "!this is JSON", {}},
        {"[a],x\n", "1x1 [a]>x=1", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void label_columns_are_chosen_or_asked_for(void **)
{
    static const char LABELS[] = "Zone,Art,x,y,z\nA,a,1,0,0\nA,b,0,0,2\n";
    static const read_case CASES[] = {
        {LABELS, "!label-column option", {}},
        {LABELS, "2x3 a>x=1 b>z=2", {.label_column = "Art"}},
        {LABELS, "2x3 a>x=1 b>z=2", {.label_column = "2"}},
        {LABELS, "!no column \"name\"", {.label_column = "name"}},
        {"id,Art,x,y\n7,a,1,0\n9,b,0,2\n", "2x2 a>x=1 b>y=2", {.label_column = "Art"}},
        {",Art,x,y,z\n0,aa,1,0,0\n1,bb,0,0,2\n", "2x3 aa>x=1 bb>z=2", {}},
        {"Art,p,q,r\na,x,,X\nb,,x,\nc,x,,\n", "3x3 a>p=1 a>r=1 b>q=1 c>p=1", {}},
        {"Art,p,q\na,✓,\nb,,✓\n", "2x2 a>p=1 b>q=1", {}},
        {"% bip unweighted\n1 1\n", "!for the format table", {.label_column = "1"}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void repeated_and_missing_values_follow_their_options(void **)
{
    static const char REPEATS[] = ",x,x,y\na,1,2,0\nb,0,0,5\na,0,4,0\n";
    static const read_case CASES[] = {
        {REPEATS, "!duplicate-names option", {}},
        {REPEATS, "2x2 a>x=7 b>y=5", {.duplicate_names = BICOMM_DUPLICATES_SUM}},
        {REPEATS,
         "3x3 a>x=1 a>x #2=2 b>y=5 a #3>x #2=4",
         {.duplicate_names = BICOMM_DUPLICATES_NUMBER}},
        {",x,y\na,1,-\nb,NA,2\n", "!(row \"a\", column \"y\"): set the missing option", {}},
        {",x,y\na,1,-\nb,NA,2\n,7,7\n", "2x2 a>x=1 b>y=2", {.missing = BICOMM_MISSING_SKIP}},
        {"a,x,1\nb,NA,2\n", "!line 2, column 2: the column's name is \"NA\"", {}},
        {"a,x,1\nb,\"NA\",2\n", "2x2 a>x=1 b>NA=2", {}},
        {"a,x\nb,nan\n", "!missing option", {}},
        {",x,y\na,1,n.d.\nb,0,2\n", "!set the exclude option", {}},
        {"1,5\n2,nan\n", "!missing option", {}},
        {"a,x,1\nb,NA,2\nc,,3\nd,x,\n", "2x1 a>x=1", {.missing = BICOMM_MISSING_SKIP}},
        {"a,x,1\nb,y,inf\n", "!infinite", {.missing = BICOMM_MISSING_SKIP}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void separators_may_have_several_bytes(void **)
{
    static const read_case CASES[] = {
        {"1::007::4::1400000010\n2::8::5::1400000950\n", "2x2 1>007=4 2>8=5", {}},
        {"std::a x\nstd::b y\n", "2x2 std::a>x=1 std::b>y=1", {}},
        {"a-b -> x -> 2\n\"c -> d\" -> y -> 3\n",
         "2x2 a-b>x=2 c -> d>y=3",
         {.separator_text = " -> "}},
        {"a§x\nb¨§y\n", "2x2 a>x=1 b¨>y=1", {.separator_text = "§"}},
        {"a,x\n", "!option separator", {.separator_text = ""}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void transforms_rescale_the_merged_weights(void **)
{
    static const char TABLE[] = ",x,y\na,2,0\nb,4,30\nc,10,10\n";
    static const char SIGNED[] = ",x,y\na,-2,NA\nb,0,5\nc,6,9\n";
    static const read_case CASES[] = {
        {TABLE,
         "3x2 b>x=0.25 b>y=1 c>x=1 c>y=0.333333",
         {.transform = BICOMM_TRANSFORM_COLUMN_MINMAX}},
        {TABLE, "3x2 a>x=1 b>y=1", {.transform = BICOMM_TRANSFORM_ROW_MINMAX}},
        {TABLE,
         "3x2 a>x=0.125 b>x=0.25 b>y=0.75 c>x=0.625 c>y=0.25",
         {.transform = BICOMM_TRANSFORM_COLUMN_PROPORTIONS}},
        {TABLE,
         "3x2 a>x=1 b>x=0.5 b>y=0.5 c>x=0.5 c>y=0.5",
         {.binary = 1, .transform = BICOMM_TRANSFORM_ROW_PROPORTIONS}},
        {"a,x\na,x\nb,y\n", "2x2 a>x=1.09861 b>y=0.693147", {.transform = BICOMM_TRANSFORM_LOG1P}},
        {"a,x,9\n", "1x1 a>x=3", {.transform = BICOMM_TRANSFORM_SQRT}},
        {SIGNED, "!\"-2\" is negative (row \"a\", column \"x\"): set the exclude option", {}},
        {SIGNED,
         "3x2 b>x=0.25 c>x=1 c>y=1",
         {.missing = BICOMM_MISSING_SKIP, .transform = BICOMM_TRANSFORM_COLUMN_MINMAX}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_are_found_under_any_name_and_at_any_position),
        cmocka_unit_test(totals_are_found_beside_other_attributes),
        cmocka_unit_test(coincidental_sums_are_nodes),
        cmocka_unit_test(other_summaries_and_descriptors_are_found),
        cmocka_unit_test(exclusion_selects_rows_and_columns),
        cmocka_unit_test(unoriented_exports_need_the_sides_option),
        cmocka_unit_test(unusual_first_lines_are_not_data),
        cmocka_unit_test(a_third_field_is_a_weight_only_on_evidence),
        cmocka_unit_test(line_numbers_are_not_rows),
        cmocka_unit_test(narrow_and_numeric_layouts_need_an_option),
        cmocka_unit_test(label_columns_are_chosen_or_asked_for),
        cmocka_unit_test(repeated_and_missing_values_follow_their_options),
        cmocka_unit_test(separators_may_have_several_bytes),
        cmocka_unit_test(transforms_rescale_the_merged_weights),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
