<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Ixte" Selected="true">
  <X>1</X>
  <Y>1</Y>
  <Name>Ixtekal</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Defarat</Subsector>
    <Subsector Index="B">Ek'vel</Subsector>
    <Subsector Index="C">Chulo</Subsector>
    <Subsector Index="D">Ix'yitl</Subsector>
    <Subsector Index="E">Babeen</Subsector>
    <Subsector Index="F">Toxess</Subsector>
    <Subsector Index="G">Kechet</Subsector>
    <Subsector Index="H">Kruxich</Subsector>
    <Subsector Index="I">Babriya</Subsector>
    <Subsector Index="J">Tachuk</Subsector>
    <Subsector Index="K">Tchotti</Subsector>
    <Subsector Index="L">Ix'tchoth</Subsector>
    <Subsector Index="M">Krun</Subsector>
    <Subsector Index="N">Tsitl</Subsector>
    <Subsector Index="O">Tochu</Subsector>
    <Subsector Index="P">Tsutl</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="IxCh">Ixtek Chorus</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="IxCh" WrapLabel="true" LabelPosition="1918">0530 0629 0628 0728 0827 0826 0825 0824 0823 0822 0922 1021 1121 1120 1119 1118 1117 1217 1318 1417 1416 1316 1416 1516 1615 1716 1815 1814 1813 1812 1912 2011 2010 2110 2210 2310 2409 2509 2608 2709 2809 2910 2911 3011 3012 3113 3114 3115 3116 3216 3217 3118 3119 3120 3121 3221 3122 3123 3124 3125 3225 3126 3127 3128 3129 3229 3230 3131 3031 3032 2933 2934 2833 2734 2735 2835 2736 2635 2535 2434 2335 2235 2236 2136 2036 1937 1836 1737 1637 1636 1536 1435 1335 1234 1233 1133 1033 0934 0834 0734 0833 0832 0732 0631 0531 0530</Border>
  </Borders>
  <Routes>
    <Route Start="0732" End="0828" Allegiance="IxCh" />
    <Route Start="0732" End="0933" Allegiance="IxCh" />
    <Route Start="0828" End="1129" Allegiance="IxCh" />
    <Route Start="0933" End="1231" Allegiance="IxCh" />
    <Route Start="1129" End="1327" Allegiance="IxCh" />
    <Route Start="1231" End="1631" Allegiance="IxCh" />
    <Route Start="1327" End="1526" Allegiance="IxCh" />
    <Route Start="1519" End="1521" Allegiance="IxCh" />
    <Route Start="1519" End="1819" Allegiance="IxCh" />
    <Route Start="1521" End="1523" Allegiance="IxCh" />
    <Route Start="1523" End="1526" Allegiance="IxCh" />
    <Route Start="1526" End="1628" Allegiance="IxCh" />
    <Route Start="1526" End="1727" Allegiance="IxCh" />
    <Route Start="1628" End="1631" Allegiance="IxCh" />
    <Route Start="1631" End="2029" Allegiance="IxCh" />
    <Route Start="1727" End="2026" Allegiance="IxCh" />
    <Route Start="1819" End="2217" Allegiance="IxCh" />
    <Route Start="1912" End="2311" Allegiance="IxCh" />
    <Route Start="2026" End="2029" Allegiance="IxCh" />
    <Route Start="2026" End="2324" Allegiance="IxCh" />
    <Route Start="2029" End="2331" Allegiance="IxCh" />
    <Route Start="2217" End="2318" Allegiance="IxCh" />
    <Route Start="2220" End="2222" Allegiance="IxCh" />
    <Route Start="2220" End="2318" Allegiance="IxCh" />
    <Route Start="2222" End="2324" Allegiance="IxCh" />
    <Route Start="2311" End="2412" Allegiance="IxCh" />
    <Route Start="2318" End="2515" Allegiance="IxCh" />
    <Route Start="2318" End="2519" Allegiance="IxCh" />
    <Route Start="2324" End="2525" Allegiance="IxCh" />
    <Route Start="2331" End="2731" Allegiance="IxCh" />
    <Route Start="2412" End="2515" Allegiance="IxCh" />
    <Route Start="2412" End="2611" Allegiance="IxCh" />
    <Route Start="2519" End="2719" Allegiance="IxCh" />
    <Route Start="2525" End="2627" Allegiance="IxCh" />
    <Route Start="2525" End="2724" Allegiance="IxCh" />
    <Route Start="2529" End="2627" Allegiance="IxCh" />
    <Route Start="2529" End="2731" Allegiance="IxCh" />
    <Route Start="2608" End="2611" Allegiance="IxCh" />
    <Route Start="2608" End="2911" Allegiance="IxCh" />
    <Route Start="2611" End="2911" Allegiance="IxCh" />
    <Route Start="2719" End="3021" Allegiance="IxCh" />
    <Route Start="2724" End="3021" Allegiance="IxCh" />
    <Route Start="2731" End="2735" Allegiance="IxCh" />
    <Route Start="2911" End="3113" Allegiance="IxCh" />
    <Route Start="3021" End="3119" Allegiance="IxCh" />
    <Route Start="3113" End="3216" Allegiance="IxCh" />
    <Route Start="3119" End="3216" Allegiance="IxCh" />
  </Routes>
  <Labels>
    <Label Hex="0415" Color="#8FA3BF" Size="large">The Hollow</Label>
    <Label Hex="2031" Size="small" Wrap="true">Choir Cluster</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.IxCh { color: #B46BF2; }
    route.IxCh { color: #C99BF5; }
  </Stylesheet>
</Sector>
